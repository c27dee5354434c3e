# An attack on someone prone is at 4 - 2.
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
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 2, successes: 1}
