# It takes the place of the attack, and leaves the block. Thug's attack comes after it, at 4.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
  conditions: [prone]
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: stand, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [4, 4, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: stood, who: Mei}
- {event: roll, who: Thug, purpose: attack, target: 4}
- {event: attack, who: Thug, result: blocked}
never:
- {event: attack, who: Mei}
