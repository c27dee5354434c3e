# A room whose size is short has one step in it.
ruleset: solar-blades
room: {size: short}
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
- orders: {Kaylia: retreat}
- orders: {Kaylia: retreat}
expect:
- {event: retreated, round: 1, who: Kaylia, distance: 1}
- {event: refused, round: 2, who: Kaylia}
