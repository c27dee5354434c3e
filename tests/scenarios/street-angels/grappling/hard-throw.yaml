# The target is 14 - 2. A roll of 2 is lifted to half of Max 10, then 5 + 2 + 1 = 8. The thug
# fails on Strength 7 x 2.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: hard throw Thug, Thug: wait}
  rolls:
    Frazier: {attack: 12, damage: 2}
    Thug: {stun: 15}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 12}
- {event: damage, round: 1, who: Thug, amount: 8}
- {event: roll, round: 1, who: Thug, purpose: stun, target: 14}
- {event: fighter, who: Thug, conditions: [prone, stunned]}
