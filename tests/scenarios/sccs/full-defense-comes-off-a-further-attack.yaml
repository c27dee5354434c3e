# Initiative 5 + 6 gives a second pass, which is a plain attack: 3 successes less the Full Defense's
# 2.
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
- orders: {Mei: full defense, Thug: wait}
  rolls:
    Mei: {initiative: 6, full-defense: [6, 6, 1, 1], attack: [4, 4, 4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: attack, who: Mei, technique: attack, net: 1}
- {event: damage, who: Thug, level: moderate}
