# From the floor Kaylia can stand and punch, but cannot also retreat. Vex stands by waiting.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  conditions: [prone]
- name: Jun
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  conditions: [prone]
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
  conditions: [prone]
rounds:
- orders: {Kaylia: punch, Jun: punch then retreat}
  rolls: {Kaylia: {initiative: 1, attack: 15}, Vex: {initiative: 20}}
expect:
- {event: stood, who: Kaylia}
- {event: attack, who: Kaylia}
- {event: refused, who: Jun}
- {event: stood, who: Vex}
never:
- {event: fighter, conditions: [prone]}
