# Bare hands go by the better of the two unless told: Agility 13 for Kaylia, and Physique 12 for
# Vex. A 12 then misses her Physique of 11, and an 11 his Agility of 10.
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
rounds:
- orders: {Kaylia: punch, Vex: punch}
  rolls: {Kaylia: {attack: 12, damage: 1}, Vex: {attack: 11, damage: 1}}
- orders: {Kaylia: punch with physique, Vex: punch with agility}
  rolls: {Kaylia: {attack: 12}, Vex: {attack: 11}}
expect:
- {event: roll, round: 1, who: Kaylia, basis: Agility, target: 13, success: true}
- {event: roll, round: 1, who: Vex, basis: Physique, target: 12, success: true}
- {event: roll, round: 2, who: Kaylia, basis: Physique, target: 11, success: false}
- {event: roll, round: 2, who: Vex, basis: Agility, target: 10, success: false}
