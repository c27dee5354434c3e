# Kaylia is level 2 and the mercenary has 3 Hit Dice, so she shoots at Difficulty 1 on her Agility
# of 13. A 1 is stopped, and a 2 hits.
ruleset: solar-blades
range: medium
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  skills: {martial arts: familiar}
  wields: handgun
- name: Mercenary
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: capable}
  npc: true
rounds:
- orders: {Kaylia: shoot Mercenary}
  rolls: {Kaylia: {attack: 1}}
- orders: {Kaylia: shoot Mercenary}
  rolls: {Kaylia: {attack: 2, damage: 5}}
expect:
- {event: roll, round: 1, purpose: attack, basis: Agility, target: 13, difficulty: 1}
- {event: attack, round: 1, result: blocked}
- {event: damage, round: 2, who: Mercenary, amount: 5}
