# Against a knife the TN is 5 and the cost 2 + 1. Net 3 is too few to keep it.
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
  wields: knife
rounds:
- orders: {Mei: attack Thug with disarm, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 5, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: attack, who: Mei, paid: {disarm: 3}, left: 0}
- {event: disarmed, who: Mei, thing: knife}
- {event: fighter, who: Thug, wields: []}
- {event: fighter, who: Mei, wields: []}
