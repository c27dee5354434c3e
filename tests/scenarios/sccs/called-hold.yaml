# The grab is at 5 + 4. A Subdue in it is at 5 - 1 with no +4, and Moderate for Light.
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
- orders: {Mei: grab Thug with called, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 3, 6, 3, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: choke Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, round: 1, who: Mei, purpose: attack, target: 9, successes: 2}
- {event: called-hold, who: Mei, against: Thug}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 4}
- {event: damage, who: Thug, level: moderate}
