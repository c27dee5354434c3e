# Acrobatics gives it. Reaction 3 has a success at 6, so Mei rises and attacks, and the block is at
# 4.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable, acrobatics: familiar}
  conditions: [prone]
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: attack Thug, Thug: block}
  rolls:
    Mei: {initiative: 6, kippup: [6, 1, 1], attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [2, 1, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: kippup, dice: 3, target: 6}
- {event: kippup, who: Mei}
- {event: roll, who: Thug, purpose: defense, target: 4}
never:
- {event: fighter, who: Mei, conditions: [prone]}
