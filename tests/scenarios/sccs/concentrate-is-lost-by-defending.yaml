# With a defence named it is one simple action. Using that defence loses the -1.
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
- orders: {Mei: concentrate then block, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [2, 2, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [2, 2, 1]}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: concentrated, who: Mei, amount: 1}
- {event: roll, who: Mei, purpose: attack, target: 4}
