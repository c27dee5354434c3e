# An expert has 1 + 4 Hit Dice, 3 more than Kaylia's level of 2. That is her Difficulty, and the
# foe's bonus: 10 + 3 is not over her Agility of 13, and 11 + 3 is.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  skills: {martial arts: familiar}
- name: Mercenary
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: expert}
  npc: true
rounds:
- orders: {Kaylia: punch, Mercenary: punch}
  rolls: {Kaylia: {attack: 3}, Mercenary: {attack: 10}}
- orders: {Kaylia: punch, Mercenary: punch}
  rolls: {Kaylia: {attack: 4, damage: 1}, Mercenary: {attack: 11, damage: 1}}
expect:
- {event: roll, round: 1, who: Kaylia, purpose: attack, difficulty: 3, success: false}
- {event: roll, round: 1, who: Mercenary, purpose: attack, bonus: 3, success: false}
- {event: attack, round: 2, who: Kaylia, result: hit}
- {event: attack, round: 2, who: Mercenary, result: hit}
