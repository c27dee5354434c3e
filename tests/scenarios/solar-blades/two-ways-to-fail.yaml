# 3 Hit Dice against level 1 is Difficulty 2. The foe stops a 2, a 3 hits, and 14 is over Agility
# 13.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Mercenary
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: capable}
  npc: true
rounds:
- orders: {Kaylia: punch}
  rolls: {Kaylia: {attack: 2}}
- orders: {Kaylia: punch}
  rolls: {Kaylia: {attack: 3, damage: 1}}
- orders: {Kaylia: punch}
  rolls: {Kaylia: {attack: 14}}
expect:
- {event: roll, round: 1, purpose: attack, difficulty: 2, outcome: stopped, success: false}
- {event: attack, round: 1, result: blocked}
- {event: attack, round: 2, result: hit}
- {event: attack, round: 3, result: miss}
- {event: fighter, who: Mercenary, hp: 9}
