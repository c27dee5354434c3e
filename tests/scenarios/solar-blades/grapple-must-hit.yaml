# 14 is over Agility 13, so there is nothing to resist.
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
  rolls: {Kaylia: {attack: 14}}
expect:
- {event: attack, technique: grapple, result: miss}
never:
- {event: roll, purpose: resist}
- {event: immobilised}
