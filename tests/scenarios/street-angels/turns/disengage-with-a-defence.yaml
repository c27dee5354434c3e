# A martial artist who is leaving still defends, on 17 - 4 = 13, and is gone when the round ends.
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
- orders: {Gaunt: disengage, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 9, defense: 5}
    Thug: {initiative: 1, attack: 9}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: defense, target: 13}
- {event: fighter, who: Gaunt, hp: 20, status: disengaged}
