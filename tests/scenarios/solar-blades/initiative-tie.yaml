# 10 + 8 ties with 13 + 5, and Vex came first.
ruleset: solar-blades
fighters:
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
rounds:
- orders: {Kaylia: wait}
  rolls: {Kaylia: {initiative: 5}, Vex: {initiative: 8}}
expect:
- {event: waited, who: Vex, turn: 1}
- {event: waited, who: Kaylia, turn: 2}
