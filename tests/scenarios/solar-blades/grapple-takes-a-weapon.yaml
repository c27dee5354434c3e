# The guard's 12 is over Physique 11 and keeps the sword, but 11 loses it. Kaylia holds nobody, and
# uses it.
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
  wields: sword
rounds:
- orders: {Kaylia: take}
  rolls: {Kaylia: {attack: 5}, Guard: {resist: 12}}
- orders: {Kaylia: take}
  rolls: {Kaylia: {attack: 5}, Guard: {resist: 11}}
- orders: {Kaylia: attack}
  rolls: {Kaylia: {attack: 5, damage: 6}}
- orders: {Kaylia: take}
expect:
- {event: resisted, round: 1, who: Guard}
- {event: took, round: 2, who: Kaylia, against: Guard, thing: sword}
- {event: attack, round: 3, technique: swing, thing: sword}
- {event: refused, round: 4, who: Kaylia}
- {event: fighter, who: Guard, hp: 4, wields: []}
never:
- {event: immobilised}
