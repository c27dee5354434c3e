# Of the guard's 10 Vitality, a punch takes 1 and the sword 6 + 3. The lethal 9 is not all of it.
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
- orders: {Kaylia: punch}
  rolls: {Kaylia: {attack: 5, damage: 1}}
- orders: {Kaylia: swing}
  rolls: {Kaylia: {attack: 5, damage: 6}}
- orders: {Kaylia: swing}
  rolls: {Kaylia: {attack: 5, damage: 3}}
expect:
- {event: unconscious, round: 3, who: Guard}
never:
- {event: unconscious, how: slain}
- {event: fighter, who: Guard, conditions: [dying]}
