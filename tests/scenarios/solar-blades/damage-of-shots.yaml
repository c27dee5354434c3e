# A pistol's critical is 6 and 1 for level, and a rifle's 6 + 1 + 1. A bow is a rifle, and rolls 2 +
# 1.
ruleset: solar-blades
range: medium
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: handgun
- name: Jun
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  wields: bow
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
  wields: rifle
rounds:
- orders: {Kaylia: shoot, Jun: shoot, Vex: shoot Kaylia}
  rolls: {Kaylia: {attack: 13}, Jun: {attack: 5, damage: 2}, Vex: {attack: 10}}
expect:
- {event: damage, by: Kaylia, amount: 7}
- {event: damage, by: Vex, amount: 8}
- {event: damage, by: Jun, amount: 3}
