# Giving up 2 Power would make the cost 1.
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
- orders: {Mei: "attack Thug with power -2, counterstrike", Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [3, 3, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: attack, who: Mei, paid: {counterstrike: 2}, left: 0}
