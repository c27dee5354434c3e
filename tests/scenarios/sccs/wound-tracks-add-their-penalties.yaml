# The knife does 3 Physical and the kick 6 Stun. With +2 and +3, and 1 for Reach, Thug is at 10.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
  wields: knife
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [3, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
- orders: {Mei: kick Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [2, 2, 1]}
expect:
- {event: damage, round: 1, who: Thug, track: physical, physical: 3, stun: 0}
- {event: damage, round: 2, who: Thug, track: stun, physical: 3, stun: 6, hp: 4}
- {event: roll, who: Thug, purpose: attack, target: 10}
