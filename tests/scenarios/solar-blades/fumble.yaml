# 20 fumbles even with Agility 15 + 6. The next attack has a Negative Die, though a round goes by
# first, and the one after has none.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 15, health: 5, intellect: 5}
  pronouns: she
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: punch}
  rolls: {Kaylia: {attack: 20}}
- orders: {Kaylia: wait}
- orders: {Kaylia: punch with physique}
  rolls: {Kaylia: {attack: [5, 12]}}
- orders: {Kaylia: punch with physique}
  rolls: {Kaylia: {attack: [5, 12], damage: 1}}
expect:
- {event: attack, round: 1, result: miss, ending: fumble}
- {event: roll, round: 3, purpose: attack, dice: [5, 12], success: false}
- {event: roll, round: 4, purpose: attack, dice: [5], success: true}
