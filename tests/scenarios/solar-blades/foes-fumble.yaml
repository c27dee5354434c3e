# A foe fumbles on a 1, and is off balance.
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
- orders: {Guard: punch}
  rolls: {Guard: {attack: 1}}
expect:
- {event: roll, purpose: attack, outcome: fumble}
- {event: fighter, who: Guard, conditions: [off-balance]}
