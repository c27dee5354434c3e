# The guard must roll over Kaylia's Agility of 13, so 13 misses and 14 hits.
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
  wields: club
rounds:
- orders: {Guard: swing}
  rolls: {Guard: {attack: 13}}
- orders: {Guard: swing}
  rolls: {Guard: {attack: 14, damage: 4}}
expect:
- {event: roll, round: 1, purpose: attack, basis: Agility, target: 13, bonus: 0, outcome: miss}
- {event: damage, round: 2, who: Kaylia, amount: 4, hp: 6}
