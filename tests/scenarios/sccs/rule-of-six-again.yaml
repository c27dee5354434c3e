# At 4 + 4 + 6 = 14, two sixes and a 2 succeed. Two sixes and a 1 do not.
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
- orders: {Mei: "attack Thug with called, power 3", Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 6, 2, 6, 6, 1, 6, 5, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 14, roll: [14, 13, 11, 1, 1, 1], successes: 1}
