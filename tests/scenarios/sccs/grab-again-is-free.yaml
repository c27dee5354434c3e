# On a foe already held it is at 5 - 1 and costs nothing, so one success will do.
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
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 4}
- {event: attack, round: 2, who: Mei, result: hit, paid: {}, left: 1}
