# Each loses 2, but Vex's 10 of 12 is a larger share than Kaylia's 8 of 10.
ruleset: solar-blades
room: {rounds: 1}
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
  rolls: {Kaylia: {attack: 5, damage: 2}, Vex: {attack: 5, damage: 2}}
expect:
- {event: outpointed, round: 1, who: Kaylia}
- {event: fighter, who: Vex, status: fighting}
