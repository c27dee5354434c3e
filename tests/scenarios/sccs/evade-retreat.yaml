# At 6 - 1. Mei's attack comes after it, at 4 + 1.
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
rounds:
- orders: {Mei: attack Thug then evade with retreat, Thug: attack Mei}
  rolls:
    Mei: {initiative: 1, defense: [5, 5, 1, 1, 1, 1], footing: [2], attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 6, attack: [4, 1, 1], defense: [2, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: defense, target: 5}
- {event: retreated, who: Mei, amount: 2}
- {event: roll, who: Mei, purpose: attack, target: 5}
