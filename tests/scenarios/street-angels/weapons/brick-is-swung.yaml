# Within reach, a brick is swung on Brawling, 5 + 4, with no bonus for being Armed. Its Max is 8,
# where a 15 does 6, and it stays in the hand.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {brawling: capable}
  wields: brick
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: attack Thug, Thug: attack Frazier}
  rolls:
    Frazier: {attack: 9, damage: 15}
    Thug: {attack: 20}
- orders: {Frazier: swing brick at Thug}
  rolls:
    Frazier: {attack: 10}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, basis: Brawling, target: 9}
- {event: attack, round: 1, who: Frazier, technique: basic strike, thing: brick, result: hit}
- {event: damage, who: Thug, max: 8, amount: 6}
- {event: attack, round: 2, who: Frazier, thing: brick, result: miss}
- {event: fighter, who: Frazier, wields: [brick]}
