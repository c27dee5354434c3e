# Costs are net: 2 successes less the block's 1 are short of 2.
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
- orders: {Mei: grab Thug, Thug: block}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [4, 1, 1, 1]}
expect:
- {event: attack, who: Mei, net: 1, result: miss, dropped: [grab]}
never:
- {event: held, who: Mei}
