# A punch does its 1d3 and no more. It is lethal only if she says so, and both kinds come off the
# same Vitality: 10 - 2 - 3.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: punch}
  rolls: {Kaylia: {attack: 5, damage: 2}}
- orders: {Kaylia: punch with lethal}
  rolls: {Kaylia: {attack: 5, damage: 3}}
- orders: {Kaylia: "punch with lethal, non lethal"}
expect:
- {event: damage, round: 1, amount: 2, lethal: false, hp: 8}
- {event: damage, round: 2, amount: 3, lethal: true, hp: 5}
- {event: refused, round: 3, who: Kaylia}
