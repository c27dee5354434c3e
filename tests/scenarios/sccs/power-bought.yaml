# Each point of Power is +2. Two of them make the TN 8, and the Power 4 + 2 = 6.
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
- orders: {Mei: attack Thug with power 2, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 2, 5, 5, 5, 1, 1]}
    Thug: {initiative: 1, body: [5, 5]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 8, successes: 1}
- {event: damage, who: Thug, power: 6, level: moderate}
