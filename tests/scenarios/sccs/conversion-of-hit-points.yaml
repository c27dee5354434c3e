# Half of Thug's 16 Hit Points are 5 boxes, so he attacks at 4 + 2.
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
  hp: 8
rounds:
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [2, 2, 1]}
expect:
- {event: roll, who: Thug, purpose: attack, target: 6}
- {event: fighter, who: Thug, hp: 5}
