# At 2 + Intelligence 1, with no defence. Five successes are -2 on the next attack, and on that one
# only.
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
- orders: {Mei: feint Thug, Thug: block}
  rolls:
    Mei: {initiative: 6, attack: [3, 3, 3, 3, 3, 2]}
    Thug: {initiative: 1}
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 1, who: Mei, purpose: attack, target: 3, successes: 5}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 3}
- {event: roll, round: 3, who: Mei, purpose: attack, target: 5}
never:
- {event: roll, who: Thug, purpose: defense}
- {event: damage, who: Thug}
