# +1 for the kick and -1 for its Reach leave the TN at 4.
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
- orders: {Mei: kick Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 4,
   modifiers: [{name: kick, amount: 1}, {name: Reach, amount: -1}]}
- {event: damage, who: Thug, power: 4, level: moderate}
