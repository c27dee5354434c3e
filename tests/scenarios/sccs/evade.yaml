# With skill 4 it is at 6.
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
- orders: {Mei: evade, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [6, 6, 5, 5, 5, 1, 1, 1]}
    Thug: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: defense, technique: evade, target: 6, successes: 2}
- {event: attack, who: Thug, result: blocked}
