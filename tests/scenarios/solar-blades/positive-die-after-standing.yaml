# Both are down, but Kaylia stands before she strikes, and so has the Positive Die. Of a hit and a
# critical, she keeps the 13.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  conditions: [prone]
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
  conditions: [prone]
rounds:
- orders: {Kaylia: punch}
  rolls: {Kaylia: {initiative: 20, attack: [5, 13]}, Guard: {initiative: 1}}
expect:
- {event: roll, purpose: attack, dice: [5, 13], roll: 13, outcome: critical}
