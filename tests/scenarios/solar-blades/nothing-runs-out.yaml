# A bow would need loading on the street. Here it shoots every round.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: bow
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: shoot}
  rolls: {Kaylia: {attack: 15}}
- orders: {Kaylia: shoot}
  rolls: {Kaylia: {attack: 15}}
- orders: {Kaylia: shoot}
  rolls: {Kaylia: {attack: 15}}
expect:
- {event: attack, round: 3, technique: shoot, thing: bow}
