# Thug's one defence goes on blocking Bo, so he has none left for the hold.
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
rounds:
- orders: {Mei: grab Thug, Thug: wait, Bo: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1}
    Bo: {initiative: 1}
- orders: {Mei: wait, Thug: escape, Bo: attack Thug}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, defense: [2, 1, 1, 1]}
    Bo: {initiative: 1, attack: [2, 2, 1, 1, 1, 1]}
expect:
- {event: roll, round: 2, who: Thug, purpose: defense, against: Bo}
never:
- {event: roll, who: Thug, purpose: escape}
