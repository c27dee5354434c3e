# Whatever their stats, 3 Hit Dice give an Agility of 13 for Initiative, and a Physique of 13 for
# the guard to roll over.
ruleset: solar-blades
fighters:
- name: Mercenary
  side: angels
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: capable}
  npc: true
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Mercenary: grapple}
  rolls: {Mercenary: {initiative: 20, attack: 15}, Guard: {initiative: 1, resist: 13}}
expect:
- {event: roll, who: Mercenary, purpose: initiative, total: 33}
- {event: roll, who: Mercenary, purpose: attack, target: 11, bonus: 2}
- {event: roll, who: Guard, purpose: resist, target: 13, bonus: 0, success: false}
