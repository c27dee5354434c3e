# It takes 2 to buy anything.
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
- orders: {Mei: feint Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [3, 2, 2, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: attack, round: 1, who: Mei, result: miss}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 4}
