# The mercenary's 10, with 2 for a Powerful Opponent, is over Kaylia's Physique of 11. Resisting
# costs no turn.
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
- orders: {Kaylia: grapple, Mercenary: punch}
  rolls: {Kaylia: {initiative: 20, attack: 5}, Mercenary: {initiative: 1, resist: 10, attack: 5}}
expect:
- {event: roll, who: Mercenary, purpose: resist, target: 11, bonus: 2, success: true}
- {event: resisted, who: Mercenary, against: Kaylia}
- {event: attack, who: Mercenary}
never:
- {event: immobilised}
