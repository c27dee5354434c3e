# It is the best of Acrobatics, Jumping and Running: 6 dice.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable, jumping: professional, running: familiar}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: block with retreat, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [3, 3, 1, 1, 1, 1, 1, 1], footing: [2, 2, 2, 2, 2, 2]}
    Thug: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: footing, source: Athletics, dice: 6}
