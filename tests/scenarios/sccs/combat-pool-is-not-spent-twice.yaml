# All 4 go on the Escape. Mei is free when her turn comes, and attacks on skill alone.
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
- orders: {Mei: wait, Thug: grab Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [5, 5, 1]}
- orders: {Mei: escape, Thug: subdue Mei}
  rolls:
    Mei: {initiative: 1, escape: [4, 4, 1, 1, 1, 1, 1, 1], attack: [2, 2, 1, 1]}
    Thug: {initiative: 6, attack: [4, 1, 1], defense: [2, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: escape, pool: 4}
- {event: roll, round: 2, who: Mei, purpose: attack, pool: 0}
