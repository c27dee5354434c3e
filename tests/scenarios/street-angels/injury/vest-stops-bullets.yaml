# A bullet of 9 does 9 - 6. A crossbow bolt of 9 does 9 - 1.
range: medium
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: handgun
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: crossbow
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
  wears: vest
rounds:
- orders: {Chad: shoot Ox, Alex: shoot Ox}
  rolls:
    Chad: {attack: 2, damage: 10}
    Alex: {attack: 2, damage: 10}
expect:
- {event: damage, who: Ox, amount: 3, by: Chad}
- {event: damage, who: Ox, amount: 8, by: Alex}
