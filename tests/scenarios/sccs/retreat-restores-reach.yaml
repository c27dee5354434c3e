# Thug is inside the stick, at 4 - 1. Once Mei has retreated he is at 4 + 1.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
  wields: stick
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: wait, Thug: feint Mei with get inside}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [4, 4, 1]}
- orders: {Mei: block with retreat, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [3, 3, 1, 1, 1, 1, 1, 1], footing: [2]}
    Thug: {initiative: 1, attack: [3, 1, 1]}
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [2, 2, 1]}
expect:
- {event: roll, round: 2, who: Thug, purpose: attack, target: 3}
- {event: roll, round: 3, who: Thug, purpose: attack, target: 5}
