# A critical shows the most that the dice can do, with 1 for level: 4 for a brick or a gun's butt, 6
# for a weapon in one hand, and 6 + 1 for one in both.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: brick
- name: Jun
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  wields: handgun
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 10, intellect: 5}
  pronouns: he
  wields: staff
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
  wields: knife
rounds:
- orders: {Kaylia: swing Vex, Jun: swing Vex, Vex: swing Kaylia, Guard: swing Jun}
  rolls: {Kaylia: {attack: 11}, Jun: {attack: 11}, Vex: {attack: 12}, Guard: {attack: 20}}
expect:
- {event: damage, by: Kaylia, amount: 5}
- {event: damage, by: Jun, amount: 5}
- {event: damage, by: Guard, amount: 7}
- {event: damage, by: Vex, amount: 8}
