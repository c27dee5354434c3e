# Holder and held each block a third fighter at 4 + 1.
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
- name: Bo
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
- name: Rat
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: grab Thug, Thug: wait, Bo: wait, Rat: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1}
    Bo: {initiative: 1}
    Rat: {initiative: 1}
- orders: {Mei: block, Thug: escape, Bo: attack Thug, Rat: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [2, 2, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [2, 1, 1, 1]}
    Bo: {initiative: 2, attack: [2, 2, 1, 1, 1, 1]}
    Rat: {initiative: 1, attack: [2, 2, 1]}
expect:
- {event: roll, round: 2, who: Mei, purpose: defense, against: Rat, target: 5}
- {event: roll, round: 2, who: Thug, purpose: defense, against: Bo, target: 5}
