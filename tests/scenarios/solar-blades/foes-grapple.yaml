# The mercenary's 12 + 2 is over Agility 13. Kaylia resists on her own Physique of 11 at Difficulty
# 2: 12 is too high, 2 too low, and 3 frees her.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Mercenary
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: capable}
  npc: true
rounds:
- orders: {Mercenary: grapple}
  rolls: {Kaylia: {initiative: 1, resist: 12}, Mercenary: {initiative: 20, attack: 12}}
- orders: {Kaylia: escape}
  rolls: {Kaylia: {escape: 2}}
- orders: {Kaylia: escape}
  rolls: {Kaylia: {escape: 3}}
expect:
- {event: roll, who: Kaylia, purpose: resist, basis: Physique, target: 11, difficulty: 2}
- {event: immobilised, round: 1, who: Kaylia}
- {event: roll, round: 2, purpose: escape, outcome: stopped}
- {event: escaped, round: 3, who: Kaylia}
