# Each attacks as a character: Kaylia at Difficulty 3 - 1, and Vex at none. Grappled, he resists as
# a foe, and 10 + 2 is over her Physique of 11.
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
  skills: {martial arts: capable}
rounds:
- orders: {Kaylia: grapple, Vex: punch}
  rolls: {Kaylia: {attack: 3}, Vex: {resist: 10, attack: 1, damage: 1}}
expect:
- {event: roll, who: Kaylia, purpose: attack, target: 13, difficulty: 2, success: true}
- {event: roll, who: Vex, purpose: attack, target: 12, difficulty: 0, success: true}
- {event: roll, who: Vex, purpose: resist, target: 11, bonus: 2, success: true}
