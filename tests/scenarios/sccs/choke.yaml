# A called Subdue in a plain hold is at 5 - 1 + 4, and Moderate for Light.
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
- orders: {Mei: choke Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 2, 5, 5, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 8, successes: 1}
- {event: damage, who: Thug, level: moderate}
