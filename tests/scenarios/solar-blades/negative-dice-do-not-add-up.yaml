# After a fumble and out of range as well, there are still only two dice.
ruleset: solar-blades
range: very long
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: handgun
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: shoot}
  rolls: {Kaylia: {attack: [5, 20]}}
- orders: {Kaylia: shoot}
  rolls: {Kaylia: {attack: [5, 6, 19], damage: 1}}
expect:
- {event: roll, round: 1, purpose: attack, outcome: fumble}
- {event: roll, round: 2, purpose: attack, dice: [5, 6], success: true}
