# The block goes to the first attack, and the second lands.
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
- name: Rat
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: block, Thug: attack Mei, Rat: attack Mei}
  rolls:
    Mei: {initiative: 1, defense: [4, 4, 1, 1, 1, 1, 1, 1], body: [1, 1, 1]}
    Thug: {initiative: 6, attack: [4, 1, 1]}
    Rat: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: attack, who: Thug, result: blocked}
- {event: damage, who: Mei, by: Rat}
never:
- {event: roll, who: Mei, purpose: defense, against: Rat}
