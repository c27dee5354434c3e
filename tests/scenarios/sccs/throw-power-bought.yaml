# A point of Power makes the TN 5 - 1 + 2, and the Power 3 + 1.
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
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: throw Thug with power 1, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, fall: [1], body: [1, 1]}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 6}
- {event: damage, who: Thug, power: 4}
