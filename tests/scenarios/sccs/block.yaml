# At 4, with skill 4 and all 4 of the Combat Pool. Two successes beat one.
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
- orders: {Mei: block, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [4, 4, 3, 3, 2, 2, 1, 1]}
    Thug: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: defense, technique: block, dice: 4, pool: 4, target: 4}
- {event: attack, who: Thug, net: -1, result: blocked}
never:
- {event: damage, who: Mei}
