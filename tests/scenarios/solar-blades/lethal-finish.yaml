# 6 + 4 lethal is all of the guard's 10 Vitality.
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
- orders: {Kaylia: swing}
  rolls: {Kaylia: {attack: 5, damage: 6}}
- orders: {Kaylia: swing}
  rolls: {Kaylia: {attack: 5, damage: 4}}
expect:
- {event: unconscious, round: 2, who: Guard, how: slain}
- {event: fighter, who: Guard, hp: 0, status: unconscious, conditions: [unconscious, dying]}
