# Reaction (6 + 4) / 2 = 5 and a 6 make 11, so the order is repeated. Of a pool of 7, each attack
# has 4, and Thug blocks both.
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
- orders: {Mei: attack Thug, Thug: block}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1, 1, 1, 4, 4, 4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [4, 4, 1, 1, 4, 4, 1, 1], body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: initiative, total: 11}
- {event: attack, who: Mei, net: -1, result: blocked}
- {event: attack, who: Mei, net: 1, result: hit}
- {event: roll, who: Mei, purpose: attack, pool: 4, successes: 1}
- {event: roll, who: Mei, purpose: attack, pool: 4, successes: 3}
never:
- {event: roll, who: Thug, purpose: defense, pool: 0}
