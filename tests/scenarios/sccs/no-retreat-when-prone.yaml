# Mei cannot fall back from the floor, so her block stays at 4.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
  conditions: [prone]
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: block with retreat, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [4, 4, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [2, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: defense, target: 4}
never:
- {event: retreated, who: Mei}
