# A guard of 1 Hit Die sets no Difficulty, so even a 1 is within Kaylia's Physique of 5 + 6. The
# butt rolls 4 on its 1d4, which leaves the guard 6 of 10 and still standing.
ruleset: solar-blades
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
- orders: {Kaylia: swing Guard with non lethal}
  rolls: {Kaylia: {attack: 1, damage: 4}}
expect:
- {event: roll, purpose: attack, basis: Physique, target: 11, difficulty: 0, outcome: pass}
- {event: damage, who: Guard, amount: 4, lethal: false, hp: 6}
- {event: fighter, who: Guard, status: fighting}
