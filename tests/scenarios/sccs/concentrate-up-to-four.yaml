# Three rounds of it are still -4, so a called shot is at 4.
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
- orders: {Mei: concentrate, Thug: wait}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
- orders: {Mei: concentrate, Thug: wait}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
- orders: {Mei: concentrate, Thug: wait}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug with called, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: concentrated, round: 3, who: Mei, amount: 4}
- {event: roll, who: Mei, purpose: attack, target: 4}
