# At long range the pistol rolls one die. The guard backs off to distant, where it rolls two, and
# the 14 that misses Agility 13 is kept over the 5.
ruleset: solar-blades
range: long
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: handgun
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: shoot Guard, Guard: retreat}
  rolls: {Kaylia: {initiative: 20, attack: [5, 14], damage: 2}, Guard: {initiative: 1}}
- orders: {Kaylia: shoot Guard}
  rolls: {Kaylia: {attack: [5, 14]}}
expect:
- {event: roll, round: 1, purpose: attack, dice: [5], success: true}
- {event: retreated, round: 1, who: Guard, distance: 4}
- {event: roll, round: 2, purpose: attack, dice: [5, 14], roll: 14, outcome: miss}
