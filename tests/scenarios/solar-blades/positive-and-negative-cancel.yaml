# Kaylia fumbles with both dice of a Positive Die. Vex joins on the floor, and her Negative Die and
# the Positive leave one die.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
  conditions: [prone]
rounds:
- orders: {Kaylia: punch Guard}
  rolls: {Kaylia: {initiative: 20, attack: [20, 20]}, Guard: {initiative: 1}}
- joins:
  - name: Vex
    side: gang
    stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
    pronouns: he
    conditions: [prone]
- orders: {Kaylia: punch Vex}
  rolls: {Kaylia: {attack: [15, 5]}, Vex: {initiative: 1}}
expect:
- {event: roll, round: 1, purpose: attack, outcome: fumble}
- {event: roll, round: 2, purpose: attack, dice: [15]}
