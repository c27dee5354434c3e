# Mei needs Coordination 7 + 4 or less, so 12 misses and 11 hits.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Mei: punch}
  rolls: {Mei: {attack: 12}}
- orders: {Mei: punch}
  rolls: {Mei: {attack: 11, damage: 1}}
expect:
- {event: roll, round: 1, purpose: attack, basis: Martial Arts, target: 11, success: false}
- {event: attack, round: 1, result: miss}
- {event: attack, round: 2, result: hit}
