# The pool is 4, but untrained Mei has 1 die, and can add only 1 to each test.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [2, 2], defense: [2, 2]}
    Thug: {initiative: 1, attack: [2, 2, 1], defense: [2, 1, 1]}
- orders: {Mei: attack Thug with pool 2, Thug: wait}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
expect:
- {event: roll, who: Mei, purpose: attack, dice: 1, pool: 1}
- {event: roll, who: Mei, purpose: defense, dice: 1, pool: 1}
- {event: refused, round: 2, who: Mei}
