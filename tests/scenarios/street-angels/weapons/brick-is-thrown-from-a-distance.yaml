# With nobody within reach, `attack` throws it: Small Objects 7 + 4, and +2 for Short range.
range: short
fighters:
- name: Frazier
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {brawling: expert, small objects: capable}
  wields: brick
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: attack Thug}
  rolls:
    Frazier: {attack: 20}
expect:
- {event: roll, who: Frazier, purpose: attack, technique: basic toss, target: 13}
- {event: fighter, who: Frazier, wields: []}
