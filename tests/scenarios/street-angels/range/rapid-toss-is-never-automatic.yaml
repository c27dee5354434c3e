# At Point Blank it is rolled, at 14 + 6.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, shuriken: professional}
  style: hard
  wields: shuriken
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: rapid toss Ox}
  rolls:
    Lin: {attack: 20}
expect:
- {event: roll, who: Lin, purpose: attack, target: 20}
- {event: attack, who: Lin, result: miss}
