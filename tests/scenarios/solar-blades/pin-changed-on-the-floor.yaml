# Changing a pin for a gag is no move, so both are still down.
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
- orders: {Kaylia: pin}
  rolls: {Kaylia: {initiative: 1, attack: 5}, Guard: {initiative: 20, resist: 5}}
- orders: {Kaylia: gag}
  rolls: {Kaylia: {attack: 5}, Guard: {escape: 5, resist: 5}}
expect:
- {event: fighter, who: Kaylia, conditions: [prone]}
- {event: fighter, who: Guard, conditions: [prone, gagged]}
