# Half of running's +4 makes the TN 6. Half of Quickness 4 makes the Power 6, and a counterstrike 5.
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
- orders: {Mei: "attack Thug with running, counterstrike", Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 6, 6, 6, 6, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 6}
- {event: attack, who: Mei, paid: {counterstrike: 5}, left: 0}
- {event: damage, who: Thug, power: 6}
