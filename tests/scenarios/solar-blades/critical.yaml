# Exactly Agility 13 does the most of 1d3, whatever would have been rolled, and 3 for her level.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  skills: {martial arts: capable}
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: punch}
  rolls: {Kaylia: {attack: 13, damage: 1}}
expect:
- {event: roll, purpose: attack, outcome: critical}
- {event: roll, purpose: damage, roll: 3, critical: true}
- {event: damage, who: Guard, amount: 6}
