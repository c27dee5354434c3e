# Giving up 2 Power makes the TN 3, and leaves Power 2.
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
- orders: {Mei: attack Thug with power -2, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [3, 2, 2, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 3, successes: 1}
- {event: damage, who: Thug, power: 2, level: moderate}
