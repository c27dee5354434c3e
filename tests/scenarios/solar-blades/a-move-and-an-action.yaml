# Kaylia shoots from close and retreats to short. Vex's blow takes his move to close, so he has none
# for retreating.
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
rounds:
- orders: {Kaylia: shoot then retreat}
  rolls: {Kaylia: {initiative: 20, attack: 15}, Vex: {initiative: 1}}
- orders: {Vex: punch then retreat}
- orders: {Vex: punch}
  rolls: {Vex: {attack: 15}}
expect:
- {event: retreated, round: 1, who: Kaylia, against: Vex, distance: 1}
- {event: refused, round: 2, who: Vex}
- {event: closed, round: 3, who: Vex, against: Kaylia, distance: 0}
- {event: attack, round: 3, who: Vex}
