# A wound of 18 does not bleed.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: sword
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
  traits: [rapid healing]
rounds:
- orders: {Chad: attack Ox}
  rolls:
    Chad: {attack: 2, damage: 20}
expect:
- {event: damage, who: Ox, amount: 18}
never:
- {event: bleeding, who: Ox}
