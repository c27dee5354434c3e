# It cannot miss, and does 3 x 3.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: submachine gun
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: burst Ox}
  rolls:
    Chad: {damage: 4}
expect:
- {event: damage, who: Ox, amount: 9}
never:
- {event: roll, who: Chad, purpose: attack}
