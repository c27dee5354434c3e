# Kaylia rolls nothing to keep her hold. The guard tries each round to roll over her Physique of 11,
# and breaks away with the 12.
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
  rolls: {Kaylia: {initiative: 20, attack: 5}, Guard: {initiative: 1, resist: 5}}
- orders: {Kaylia: wait, Guard: escape}
  rolls: {Guard: {escape: 11}}
- orders: {Kaylia: wait, Guard: escape}
  rolls: {Guard: {escape: 12}}
expect:
- {event: holding, round: 2, who: Kaylia, against: Guard}
- {event: struggled, round: 2, who: Guard, against: Kaylia}
- {event: escaped, round: 3, who: Guard, against: Kaylia}
never:
- {event: roll, round: 2, who: Kaylia, purpose: attack}
- {event: fighter, who: Guard, conditions: [immobilised]}
