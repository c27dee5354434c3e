# A pistol whose own range is medium cannot be fired at distant. From long it can, with a Negative
# Die.
ruleset: solar-blades
rules: {solar-blades.damage.pistol.range: medium}
range: very long
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: handgun
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: shoot}
- orders: {Kaylia: attack}
- orders: {Kaylia: shoot}
  rolls: {Kaylia: {attack: [5, 15]}}
expect:
- {event: refused, round: 1, who: Kaylia}
- {event: closed, round: 2, who: Kaylia, distance: 3}
- {event: roll, round: 3, purpose: attack, dice: [5, 15]}
