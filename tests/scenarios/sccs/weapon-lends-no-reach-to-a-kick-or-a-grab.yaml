# With a staff in hand, a kick is still 4 + 1 - 1 for its own Reach, and a grab is still 5.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
  wields: staff
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: kick Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 1, 1, 1, 1, 1]}
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 1, 1, 1, 1, 1]}
expect:
- {event: roll, who: Mei, round: 1, purpose: attack, target: 4}
- {event: roll, who: Mei, round: 2, purpose: attack, target: 5}
