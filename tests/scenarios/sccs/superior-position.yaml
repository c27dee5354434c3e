# A block against someone prone is at 4 - 1.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
  conditions: [prone]
rounds:
- orders: {Mei: block, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [3, 3, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: defense, target: 3}
