# A brawler has no defence while he leaves. He takes 5, and gets away all the same.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: attack Thug, Thug: disengage}
  rolls:
    Gaunt: {initiative: 1, attack: 9, damage: 11}
    Thug: {initiative: 9}
expect:
- {event: fighter, who: Thug, hp: 21, status: disengaged}
never:
- {event: roll, round: 1, who: Thug, purpose: defense}
