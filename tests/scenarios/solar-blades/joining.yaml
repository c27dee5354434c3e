# Jun comes in beside Kaylia at medium range, and 13 + 20 puts them first. Closing leaves them at
# short.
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
- orders: {Kaylia: wait}
  rolls: {Kaylia: {initiative: 10}, Vex: {initiative: 10}}
- joins:
  - name: Jun
    side: angels
    stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
- orders: {Jun: close Vex}
  rolls: {Jun: {initiative: 20}}
expect:
- {event: joined, who: Jun, side: angels}
- {event: roll, round: 2, who: Jun, purpose: initiative, total: 33}
- {event: closed, round: 2, turn: 1, who: Jun, distance: 1}
