# The blast is 4 x 4 - 6 for the vest - 2 for Toughness.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: shotgun
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
  wears: vest
  traits: [toughness]
rounds:
- orders: {Chad: shoot Ox}
  rolls:
    Chad: {damage: 8}
expect:
- {event: damage, who: Ox, amount: 8}
