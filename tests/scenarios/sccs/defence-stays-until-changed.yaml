# It is a block at first, and an Evade from when one is named.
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
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1], defense: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [2, 2, 1], defense: [2, 1, 1]}
- orders: {Mei: attack Thug then evade, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1], defense: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [2, 2, 1], defense: [2, 1, 1]}
expect:
- {event: roll, round: 1, who: Mei, purpose: defense, technique: block}
- {event: roll, round: 3, who: Mei, purpose: defense, technique: evade}
