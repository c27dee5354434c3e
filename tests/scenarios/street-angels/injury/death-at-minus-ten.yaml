# A bullet of 18 kills from 8 Hit Points, and leaves a breath of life from 9.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: handgun
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 8
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 9
rounds:
- orders: {Chad: shoot Thug}
  rolls:
    Chad: {attack: 2, damage: 20}
- orders: {Chad: shoot Punk}
  rolls:
    Chad: {attack: 2, damage: 20}
expect:
- {event: dead, round: 1, who: Thug}
- {event: fighter, who: Thug, hp: -10, status: dead}
- {event: fighter, who: Punk, hp: -9, status: unconscious, conditions: [dying]}
