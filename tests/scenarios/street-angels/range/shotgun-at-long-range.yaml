# It is 10 + 0, and the damage is rolled on one die, which can show a 1.
range: long
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {shotguns: capable}
  wields: shotgun
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders:
    Chad: shoot Thug, Punk
  rolls:
    Chad: {attack: [10, 10], damage: [1, 10]}
expect:
- {event: roll, who: Chad, purpose: attack, target: 10}
- {event: damage, who: Thug, amount: 1}
- {event: damage, who: Punk, amount: 5}
