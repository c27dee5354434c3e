# Mei defends neither while she concentrates nor before her attack, which has all her pool and is at
# 4 - 2.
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
- orders: {Mei: concentrate, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [2, 2, 1]}
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 1, attack: [2, 1, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 6, attack: [2, 2, 1], defense: [2, 1, 1], body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 2, pool: 4}
never:
- {event: roll, who: Mei, purpose: defense}
