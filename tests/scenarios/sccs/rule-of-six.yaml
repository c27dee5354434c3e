# At 8, a 6 and a 2 succeed. A 6 and a 1 do not.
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
- orders: {Mei: attack Thug with called, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 2, 6, 1, 5, 5, 5, 5]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 8, roll: [8, 7, 5, 5, 5, 5], successes: 1}
