# Brawling is no defence, so the thug dodges on Coordination 5 + 1.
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
  skills: {brawling: capable, dodge: familiar}
  pronouns: he
rounds:
- orders: {Mei: punch, Thug: defend}
  rolls: {Mei: {attack: 11}, Thug: {defense: 6}}
expect:
- {event: roll, purpose: defense, basis: Dodge, target: 6}
- {event: attack, result: blocked}
