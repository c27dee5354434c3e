# The thug lives on -16, and dies on -20.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: sword
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 2
  traits: [regeneration]
rounds:
- orders: {Chad: attack Thug}
  rolls:
    Chad: {attack: 2, damage: 20}
- orders: {Chad: finish Thug}
  rolls:
    Chad: {attack: 2, damage: 4}
expect:
- {event: damage, round: 1, who: Thug, amount: 18, hp: -16}
- {event: dead, round: 2, who: Thug}
- {event: fighter, who: Thug, hp: -20}
never:
- {event: dead, round: 1, who: Thug}
