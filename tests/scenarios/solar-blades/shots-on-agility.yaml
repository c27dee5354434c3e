# Vex shoots on Agility 10, though his Physique is 12, so 11 misses. Kaylia has nothing to shoot
# with.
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
  wields: handgun
rounds:
- orders: {Kaylia: shoot, Vex: shoot}
  rolls: {Vex: {attack: 11}}
expect:
- {event: roll, who: Vex, purpose: attack, basis: Agility, target: 10, outcome: miss}
- {event: refused, who: Kaylia}
