# Kaylia's 8 is an unarmed hit. The official's 11 is not over her Physique of 11, so he is gagged,
# and unhurt.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Official
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: gag Official}
  rolls: {Kaylia: {initiative: 20, attack: 8}, Official: {initiative: 1, resist: 11}}
expect:
- {event: roll, who: Official, purpose: resist, basis: Physique, target: 11, success: false}
- {event: gagged, who: Official, against: Kaylia}
- {event: fighter, who: Official, hp: 10, conditions: [gagged]}
