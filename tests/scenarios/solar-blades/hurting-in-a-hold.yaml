# It takes a hold, and goes by Physique 11 though Agility is 13: 12 fails, and 10 does 1d3. The hold
# stays.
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
- orders: {Kaylia: hurt}
  rolls: {Kaylia: {initiative: 20}, Guard: {initiative: 1}}
- orders: {Kaylia: grapple}
  rolls: {Kaylia: {attack: 5}, Guard: {resist: 5}}
- orders: {Kaylia: hurt}
  rolls: {Kaylia: {attack: 12}, Guard: {escape: 5}}
- orders: {Kaylia: hurt}
  rolls: {Kaylia: {attack: 10, damage: 3}, Guard: {escape: 5}}
expect:
- {event: refused, round: 1, who: Kaylia}
- {event: roll, round: 3, purpose: attack, basis: Physique, target: 11, success: false}
- {event: damage, round: 4, amount: 3, lethal: false}
- {event: fighter, who: Guard, hp: 7, conditions: [immobilised]}
