# From his back Gaunt needs 15 - 2. He does half of 4 + 1, rounded up to 3, and gains room to
# stand.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [prone]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: attack Thug}
  rolls:
    Gaunt: {attack: 13, damage: 11}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 13}
- {event: damage, round: 1, who: Thug, amount: 3}
- {event: stood, round: 1, who: Gaunt}
never:
- {event: fighter, who: Gaunt, conditions: [prone]}
