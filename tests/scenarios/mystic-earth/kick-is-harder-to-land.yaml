# A kick needs 11 - 2. One that merely misses does not topple her.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Mei: kick}
  rolls: {Mei: {attack: 10}}
expect:
- {event: roll, purpose: attack, technique: kick, target: 9, success: false}
never:
- {event: toppled}
