# Two successes beat the Subdue's one, which both stops it and breaks the hold.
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
    Mei: {initiative: 6, escape: [4, 4, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: attack, round: 2, who: Thug, defence: escape, result: blocked}
- {event: escaped, who: Mei, net: 1}
never:
- {event: roll, who: Thug, purpose: hold}
