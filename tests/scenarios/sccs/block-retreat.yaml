# At 4 - 1, for half of Quickness 4 in metres, with Athletics at 2. The next attack alone is at 4 +
# 1.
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
- orders: {Mei: block with retreat, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [3, 3, 1, 1, 1, 1, 1, 1], footing: [2]}
    Thug: {initiative: 1, attack: [4, 1, 1]}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: roll, who: Mei, purpose: defense, target: 3}
- {event: retreated, who: Mei, amount: 2}
- {event: roll, who: Mei, purpose: footing, target: 2, successes: 1}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 5}
- {event: roll, round: 3, who: Mei, purpose: attack, target: 4}
never:
- {event: fell, who: Mei}
