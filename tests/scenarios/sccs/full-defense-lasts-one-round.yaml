# The next round's one success lands.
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
- orders: {Mei: full defense, Thug: wait}
  rolls:
    Mei: {initiative: 6, full-defense: [6, 6, 6, 6]}
    Thug: {initiative: 1}
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, body: [1, 1, 1]}
    Thug: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: attack, round: 2, who: Thug, net: 1, result: hit}
