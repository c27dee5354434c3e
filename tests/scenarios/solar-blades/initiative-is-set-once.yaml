# Vex's 10 + 9 beats Kaylia's 13 + 5. It holds in the next round, whatever the dice would have been.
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
- orders: {Kaylia: wait}
  rolls: {Kaylia: {initiative: 5}, Vex: {initiative: 9}}
- orders: {Kaylia: wait}
  rolls: {Kaylia: {initiative: 20}, Vex: {initiative: 1}}
expect:
- {event: roll, round: 1, who: Kaylia, purpose: initiative, roll: 5, total: 18}
- {event: roll, round: 2, who: Vex, purpose: initiative, total: 19}
- {event: waited, round: 1, who: Vex, turn: 1}
- {event: waited, round: 2, who: Vex, turn: 1}
