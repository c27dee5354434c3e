# (4 + 3 + 3) / 2 = 5, of which 3 go to the attack and 2 to the defence. It is whole the next round.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1, 1], defense: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [2, 2, 1], defense: [2, 1, 1]}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 1, who: Mei, purpose: attack, dice: 4, pool: 3}
- {event: roll, who: Mei, purpose: defense, dice: 4, pool: 2}
- {event: roll, round: 2, who: Mei, purpose: attack, pool: 3}
