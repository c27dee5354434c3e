# As the whole order, Evade meets both attacks. The Combat Pool is all spent on the first.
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
- orders: {Mei: evade, Thug: attack Mei, Rat: attack Mei}
  rolls:
    Mei: {initiative: 1, defense: [6, 6, 1, 1, 1, 1, 1, 1, 6, 6, 1, 1]}
    Thug: {initiative: 6, attack: [4, 1, 1]}
    Rat: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: defense, against: Thug, pool: 4}
- {event: roll, who: Mei, purpose: defense, against: Rat, pool: 0}
never:
- {event: damage, who: Mei}
