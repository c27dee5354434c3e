# Distant is the own range of a rifle and of a bow, so each rolls one die.
ruleset: solar-blades
range: very long
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: rifle
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
  wields: bow
rounds:
- orders: {Kaylia: shoot, Vex: shoot}
  rolls: {Kaylia: {attack: 15}, Vex: {attack: 15}}
expect:
- {event: roll, who: Kaylia, purpose: attack, dice: [15]}
- {event: roll, who: Vex, purpose: attack, dice: [15]}
