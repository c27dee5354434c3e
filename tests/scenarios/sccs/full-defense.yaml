# Two successes at 6 count against both attacks, though Mei is last: 3 - 2 - 2 for the block, and
# then 1 - 2.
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
- name: Rat
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: full defense, Thug: attack Mei, Rat: attack Mei}
  rolls:
    Mei: {initiative: 1, full-defense: [6, 6, 5, 5], defense: [4, 4, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 6, attack: [4, 4, 4]}
    Rat: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: full-defense, target: 6}
- {event: covered, who: Mei, amount: 2}
- {event: attack, who: Thug, net: -1, result: blocked}
- {event: attack, who: Rat, net: -1, result: blocked}
never:
- {event: attack, who: Mei}
