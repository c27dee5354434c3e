# The staff makes the grab 5 + 2, but the attack after it is 4 - 1.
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
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 1, 6, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 1, who: Mei, purpose: attack, target: 7, successes: 2}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 3}
