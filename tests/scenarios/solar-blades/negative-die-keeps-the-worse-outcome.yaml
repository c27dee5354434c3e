# At Difficulty 2 the lower die is the worse: the 2 is stopped, where the 9 would have hit. For a
# foe, the 5 is worse than the 18.
ruleset: solar-blades
range: very long
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: handgun
- name: Mercenary
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: capable}
  npc: true
  wields: handgun
rounds:
- orders: {Kaylia: shoot, Mercenary: shoot}
  rolls: {Kaylia: {attack: [9, 2]}, Mercenary: {attack: [18, 5]}}
- orders: {Kaylia: shoot}
  rolls: {Kaylia: {attack: [9, 3], damage: 1}}
expect:
- {event: roll, round: 1, who: Kaylia, purpose: attack, roll: 2, outcome: stopped}
- {event: roll, round: 1, who: Mercenary, purpose: attack, roll: 5, outcome: miss}
- {event: attack, round: 2, result: hit}
