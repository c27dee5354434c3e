# It cannot miss, and does 4 x 4. There is no spread to take in a second target.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: shotgun
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: shoot Ox}
  rolls:
    Chad: {damage: 8}
- orders:
    Chad: shoot Ox, Thug
expect:
- {event: damage, round: 1, who: Ox, amount: 16}
- {event: refused, round: 2, who: Chad}
never:
- {event: roll, who: Chad, purpose: attack}
