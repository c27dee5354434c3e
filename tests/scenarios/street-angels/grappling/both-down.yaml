# Tangled on the ground, Gaunt needs 15 - 4, with no bonus for a downed foe. His damage roll is 11
# - 2 = 9, for 3 + 1. Only basic blows work there.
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
  conditions: [prone]
rounds:
- orders: {Gaunt: simple kick Thug}
  rolls:
    Gaunt: {attack: 11, damage: 11}
- orders: {Gaunt: spin kick Thug}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 11}
- {event: damage, round: 1, who: Thug, amount: 4}
- {event: refused, round: 2, who: Gaunt}
