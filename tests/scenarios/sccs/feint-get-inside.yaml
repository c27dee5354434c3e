# Against a staff it costs 1 + 2, and the other 2 are -1. A called shot is then 4 + 4 - 2 - 1.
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
  wields: staff
rounds:
- orders: {Mei: feint Thug with get inside, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [3, 3, 3, 3, 3, 1]}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug with called, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: attack, round: 1, who: Mei, paid: {get-inside: 3}, left: 2}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 5}
