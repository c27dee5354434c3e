# Each has one friend going for the same foe, and is at 4 - 1.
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
- name: Bo
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug, Thug: wait, Bo: attack Thug}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
    Bo: {initiative: 1, attack: [2, 2, 1, 1, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 3}
- {event: roll, who: Bo, purpose: attack, target: 3}
