# Jump Kick gives it too. With no 6, Mei attacks from the floor, and the block is at 4 - 1.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {martial arts: capable}
  style: hard
  techniques: [jump kick]
  conditions: [prone]
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: attack Thug, Thug: block}
  rolls:
    Mei: {initiative: 6, kippup: [5, 5, 5], attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [2, 1, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: kippup, successes: 0}
- {event: roll, who: Thug, purpose: defense, target: 3}
- {event: fighter, who: Mei, conditions: [prone]}
