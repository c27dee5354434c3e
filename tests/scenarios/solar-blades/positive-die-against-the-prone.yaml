# Kaylia's blow at a foe who is down rolls two dice, and keeps the 5 that hits. Jun's shot rolls
# one.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Jun
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  wields: handgun
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
  conditions: [prone]
rounds:
- orders: {Kaylia: punch, Jun: shoot}
  rolls:
    Kaylia: {initiative: 20, attack: [18, 5], damage: 1}
    Jun: {initiative: 19, attack: [18, 5]}
    Guard: {initiative: 1}
expect:
- {event: roll, who: Kaylia, purpose: attack, dice: [18, 5], roll: 5, success: true}
- {event: roll, who: Jun, purpose: attack, dice: [18], success: false}
