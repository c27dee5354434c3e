# From medium a punch is refused. `attack` closes to short, and from there it closes and strikes.
ruleset: solar-blades
range: medium
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
rounds:
- orders: {Kaylia: punch}
- orders: {Kaylia: attack}
- orders: {Kaylia: attack}
  rolls: {Kaylia: {attack: 15}}
expect:
- {event: refused, round: 1, who: Kaylia}
- {event: closed, round: 2, distance: 1}
- {event: closed, round: 3, distance: 0}
- {event: attack, round: 3, technique: punch}
never:
- {event: attack, round: 2}
