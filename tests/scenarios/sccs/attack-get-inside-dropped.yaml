# One success is short of the staff's 2. The blow lands, and the TN stays at 6.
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
  wields: staff
rounds:
- orders: {Mei: attack Thug with get inside, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: attack, round: 1, who: Mei, result: hit, dropped: [get-inside]}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 6}
