# Athletics 2 has two successes at 4, which take Power 5 down to 3.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: professional}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar, running: familiar}
rounds:
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: throw Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, fall: [4, 4], body: [3, 3]}
expect:
- {event: roll, who: Thug, purpose: fall, source: Athletics, dice: 2, target: 4}
- {event: roll, who: Thug, purpose: body, target: 3}
- {event: damage, who: Thug, level: none}
