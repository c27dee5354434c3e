# Kaylia hits, and the guard's 11 is not over her Physique of 11. Held, the guard can order no
# attack.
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
- orders: {Kaylia: grapple}
  rolls: {Kaylia: {initiative: 20, attack: 12}, Guard: {initiative: 1, resist: 11}}
- orders: {Guard: grapple}
  rolls: {Guard: {escape: 5}}
expect:
- {event: roll, round: 1, purpose: attack, technique: grapple, basis: Agility, success: true}
- {event: immobilised, round: 1, who: Guard, against: Kaylia}
- {event: refused, round: 2, who: Guard}
- {event: fighter, who: Guard, hp: 10, conditions: [immobilised]}
