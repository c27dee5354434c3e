# Four dice of Athletics at 4 - 1 promise more than two of Unarmed Combat at 4.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {martial arts: familiar, running: capable}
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
    Thug: {initiative: 1, fall: [3, 2, 1, 1], body: [1, 1]}
expect:
- {event: roll, who: Thug, purpose: fall, source: Athletics, dice: 4, target: 3, successes: 1}
