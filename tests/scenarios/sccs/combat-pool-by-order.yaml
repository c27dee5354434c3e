# Of 4, one goes to the attack and 3 to the defence.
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
- orders: {Mei: attack Thug with pool 1, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1], defense: [2, 2, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [2, 2, 1], defense: [2, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, pool: 1}
- {event: roll, who: Mei, purpose: defense, pool: 3}
