# Only 8 of 10 successes count, so a called shot is at 4 + 4 - 4.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: expert}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: feint Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug with called, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 4}
