# 0.6 of each, rounded up. Mei has Strength 5 from 7, Quickness 3 from 5, and Intelligence and
# Willpower 3 from 4, so Reaction 3 and a pool of 4. Thug has Body 6 from 9, and feints at 2 + 3.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 9, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1, 1, 1, 1, 1]}
- orders: {Mei: wait, Thug: feint Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [2, 2, 1]}
expect:
- {event: roll, who: Mei, purpose: initiative, modifiers: [{name: Reaction, amount: 3}]}
- {event: roll, who: Mei, purpose: attack, pool: 2}
- {event: damage, who: Thug, power: 5}
- {event: roll, who: Thug, purpose: body, dice: 6}
- {event: roll, who: Thug, purpose: attack,
   modifiers: [{name: "foe's Intelligence", amount: 3}, {name: wounds, amount: 2}]}
