# A staff has Reach 2, so the TN is 6 and getting inside costs 2. After that it is 4 - 2.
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
    Mei: {initiative: 6, attack: [6, 6, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: attack, round: 1, who: Mei, paid: {get-inside: 2}, left: 0}
- {event: got-inside, who: Mei, against: Thug}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 2}
