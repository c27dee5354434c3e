# Level 4 against 1 Hit Die is Difficulty 0, not -3, and the guard loses nothing: 14 is over 13.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  skills: {martial arts: professional}
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: punch, Guard: punch}
  rolls: {Kaylia: {attack: 1, damage: 1}, Guard: {attack: 14, damage: 1}}
expect:
- {event: roll, who: Kaylia, purpose: attack, difficulty: 0, success: true}
- {event: roll, who: Guard, purpose: attack, bonus: 0, success: true}
