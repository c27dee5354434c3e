# A staff takes both hands and has 2, and a stick has 1. Mei is at 4 - 1, and Thug at 4 + 1.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
  wields: staff
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
  wields: stick
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1], defense: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [2, 2, 1], defense: [2, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 3}
- {event: roll, who: Thug, purpose: attack, target: 5}
- {event: attack, who: Mei, thing: staff}
