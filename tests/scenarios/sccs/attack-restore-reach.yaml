# With Thug inside her stick, Mei is at 4 + 1. One success restores her Reach, and she is at 4 - 1.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
  wields: stick
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: wait, Thug: feint Mei with get inside}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [4, 4, 1]}
- orders: {Mei: attack Thug with restore reach, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 5}
- {event: attack, round: 2, who: Mei, paid: {get-inside: 1}}
- {event: restored, who: Mei, against: Thug}
- {event: roll, round: 3, who: Mei, purpose: attack, target: 3}
