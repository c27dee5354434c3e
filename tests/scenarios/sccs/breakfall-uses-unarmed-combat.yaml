# Four dice of Unarmed Combat at 4 promise more than one of Athletics at 3.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {martial arts: capable}
  style: grappling
  techniques: [breakfall]
rounds:
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: throw Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, fall: [4, 3, 1, 1], body: [1, 1]}
expect:
- {event: roll, who: Thug, purpose: fall, source: Unarmed Combat, dice: 4, target: 4}
- {event: roll, who: Thug, purpose: body, target: 2}
