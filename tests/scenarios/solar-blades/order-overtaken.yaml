# Kaylia takes the sword that Vex meant to swing, so he punches.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
  wields: sword
rounds:
- orders: {Kaylia: take, Vex: swing}
  rolls: {Kaylia: {initiative: 20, attack: 5}, Vex: {initiative: 1, resist: 5, attack: 15}}
expect:
- {event: attack, who: Vex, technique: punch}
