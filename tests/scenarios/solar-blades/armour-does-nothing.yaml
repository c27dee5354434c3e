# Riot gear neither adds to the Difficulty nor takes from the 3.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
  wears: riot gear
rounds:
- orders: {Kaylia: punch}
  rolls: {Kaylia: {attack: 1, damage: 3}}
expect:
- {event: damage, who: Guard, amount: 3, hp: 7}
