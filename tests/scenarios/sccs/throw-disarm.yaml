# Net 3 pays the 2, but is too few to keep the knife.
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
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 6, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: throw Thug with disarm, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 4, 1, 1, 1]}
    Thug: {initiative: 1, fall: [1], body: [1, 1]}
expect:
- {event: attack, round: 2, who: Mei, paid: {disarm: 2}, left: 1}
- {event: disarmed, who: Mei, thing: knife}
