# A foe's 20 is a critical, even against Agility 14 + 6, which it is not over. It does 6 and 1 Hit
# Die.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 14, health: 5, intellect: 5}
  pronouns: she
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
  wields: sword
rounds:
- orders: {Guard: swing}
  rolls: {Guard: {attack: 20}}
expect:
- {event: roll, purpose: attack, target: 20, outcome: critical}
- {event: damage, who: Kaylia, amount: 7}
