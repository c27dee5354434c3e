# Ground Fighting gives it, so Mei's attack and her block are both at 4.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {martial arts: familiar}
  style: grappling
  techniques: [ground fighting]
  conditions: [prone]
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1], defense: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [2, 2, 1], defense: [2, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 4}
- {event: roll, who: Mei, purpose: defense, target: 4}
