# A shot is no different: with 3 Hit Dice against level 1, 11 + 2 is not over Agility 13, and 12 + 2
# is.
ruleset: solar-blades
range: medium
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
  wields: handgun
rounds:
- orders: {Mercenary: shoot}
  rolls: {Mercenary: {attack: 11}}
- orders: {Mercenary: shoot}
  rolls: {Mercenary: {attack: 12, damage: 3}}
expect:
- {event: roll, round: 1, purpose: attack, target: 13, bonus: 2, success: false}
- {event: damage, round: 2, who: Kaylia, amount: 3}
