# Four successes tighten the hold, and no more.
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
- orders: {Mei: subdue Thug with no damage, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 4, 4, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: fighter, who: Thug, conditions: [subdued], hp: 10}
