# Two Serious wounds are 12 boxes: 10 of Stun and 2 of Physical.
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
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: damage, round: 2, who: Thug, stun: 10, physical: 2}
- {event: unconscious, round: 2, who: Thug}
