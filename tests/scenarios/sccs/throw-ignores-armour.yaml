# Body resists at Power 5, which is skill 6 - 1, with nothing off for riot gear.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: professional}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
  wears: riot gear
rounds:
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: throw Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, fall: [1], body: [4, 4]}
expect:
- {event: roll, who: Thug, purpose: body, target: 5, successes: 0}
