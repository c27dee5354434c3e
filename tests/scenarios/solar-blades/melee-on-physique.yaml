# A sword goes by Physique 11, though Agility is 13. So 12 misses, and 10 hits for the 6 of its 1d6.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: sword
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: swing Guard}
  rolls: {Kaylia: {attack: 12}}
- orders: {Kaylia: swing Guard}
  rolls: {Kaylia: {attack: 10, damage: 6}}
expect:
- {event: roll, round: 1, purpose: attack, basis: Physique, target: 11, outcome: miss}
- {event: attack, round: 2, technique: swing, thing: sword, result: hit}
- {event: damage, round: 2, who: Guard, by: Kaylia, amount: 6, lethal: true, hp: 4}
