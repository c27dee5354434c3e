# The punch's 3 clears, and the sword's 4 stays: 10 - 4.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: sword
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: punch}
  rolls: {Kaylia: {attack: 5, damage: 3}}
- orders: {Kaylia: swing}
  rolls: {Kaylia: {attack: 5, damage: 4}}
- weeks: 1
expect:
- {event: damage, round: 2, hp: 3}
- {event: fighter, who: Guard, hp: 6}
