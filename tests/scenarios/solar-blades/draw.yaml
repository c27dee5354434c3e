# Kaylia's 5 of 10 and Vex's 6 of 12 are the same share.
ruleset: solar-blades
room: {rounds: 1}
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: sword
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
  wields: sword
rounds:
- orders: {Kaylia: swing, Vex: swing}
  rolls: {Kaylia: {attack: 5, damage: 6}, Vex: {attack: 5, damage: 5}}
expect:
- {event: drawn, who: Kaylia}
- {event: drawn, who: Vex}
never:
- {event: outpointed}
