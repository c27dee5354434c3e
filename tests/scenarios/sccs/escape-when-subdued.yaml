# The TN is 5.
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
- orders: {Mei: wait, Thug: grab Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [5, 5, 1]}
- orders: {Mei: wait, Thug: subdue Mei with no damage}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [4, 1, 1]}
- orders: {Mei: escape, Thug: wait}
  rolls:
    Mei: {initiative: 6, escape: [5, 4, 4, 4, 1, 1, 1, 1]}
    Thug: {initiative: 1, hold: [1, 1]}
expect:
- {event: roll, round: 3, who: Mei, purpose: escape, target: 5, successes: 1}
