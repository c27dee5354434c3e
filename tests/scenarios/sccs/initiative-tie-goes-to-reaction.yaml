# 1 + 5 ties with 3 + 3. Thug has the better Reaction, so Mei attacks wounded, at 4 + 2.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 3, health: 5, intellect: 1}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 6, health: 3, intellect: 3}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 5, defense: [2, 2, 1, 1, 1], body: [1, 1, 1], attack: [2, 2, 1, 1, 1]}
    Thug: {initiative: 3, attack: [4, 1, 1, 1], defense: [2, 2, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: initiative, total: 6}
- {event: roll, who: Thug, purpose: initiative, total: 6}
- {event: roll, who: Mei, purpose: attack, target: 6}
