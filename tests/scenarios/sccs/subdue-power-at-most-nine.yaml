# No shipped skill is over 8, so the rules are changed to give 10 dice.
ruleset: sccs
rules: {sccs.dice: {0: 1, 4: 10}}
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
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: subdue Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: damage, who: Thug, power: 9}
