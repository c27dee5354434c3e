# Reaction 5 and a 5 are not over 10, so Thug takes one Moderate wound only.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 10, health: 5, intellect: 6}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 5, attack: [4, 1, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: initiative, total: 10}
- {event: fighter, who: Thug, hp: 7}
never:
- {event: attack, who: Mei, result: miss}
