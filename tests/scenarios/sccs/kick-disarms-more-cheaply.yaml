# The kick's Reach matches the knife's, so the TN is 4 + 1. The cost is 2 + 1 - 1.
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
  wields: knife
rounds:
- orders: {Mei: "attack Thug with kick, disarm", Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 5}
- {event: attack, who: Mei, paid: {disarm: 2}, left: 0}
