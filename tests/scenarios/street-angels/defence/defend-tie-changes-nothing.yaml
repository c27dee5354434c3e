# Both pass by 5. The punch does not land, and the Hard Block does not slow the thug.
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
- orders: {Gaunt: defend hard block, Thug: attack Gaunt}
  rolls:
    Gaunt: {defense: 12}
    Thug: {attack: 5}
- orders: {Thug: wait}
  rolls:
    Thug: {initiative: 7}
expect:
- {event: fighter, who: Gaunt, hp: 20}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 7}
