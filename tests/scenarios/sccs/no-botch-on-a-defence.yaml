# All ones on a block only fail, and an attack with one 2 is no botch.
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
- orders: {Mei: attack Thug, Thug: block}
  rolls:
    Mei: {initiative: 6, attack: [2, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [1, 1, 1, 1]}
expect:
- {event: attack, who: Mei, result: miss}
never:
- {event: fell, who: Mei}
- {event: fell, who: Thug}
