# A blow or a shot with a weapon is lethal, unless it is `with non lethal`.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: handgun
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
  wields: sword
rounds:
- orders: {Kaylia: shoot, Vex: swing}
  rolls: {Kaylia: {attack: 5, damage: 1}, Vex: {attack: 5, damage: 1}}
- orders: {Kaylia: attack with non lethal, Vex: attack with non lethal}
  rolls: {Kaylia: {attack: 5, damage: 1}, Vex: {attack: 5, damage: 1}}
expect:
- {event: damage, round: 1, by: Kaylia, lethal: true}
- {event: damage, round: 1, by: Vex, lethal: true}
- {event: damage, round: 2, by: Kaylia, lethal: false}
- {event: damage, round: 2, by: Vex, lethal: false}
