# The target is 16 - 2. A roll of 2 is lifted to half of Max 4, and the level makes 3. The thug
# fails on Strength 7 x 2, and is stunned.
fighters:
- name: Alex
  side: angels
  stats: {strength: 4, coordination: 8, health: 6, intellect: 5}
  skills: {martial arts: professional}
  style: soft
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Alex: cavity strike Thug, Thug: wait}
  rolls:
    Alex: {initiative: 6, attack: 14, damage: 2}
    Thug: {stun: 15}
expect:
- {event: roll, round: 1, who: Alex, purpose: initiative, total: 6}
- {event: roll, round: 1, who: Alex, purpose: attack, target: 14}
- {event: damage, round: 1, who: Thug, amount: 3}
- {event: roll, round: 1, who: Thug, purpose: stun, target: 14, success: false}
- {event: fighter, who: Thug, conditions: [stunned]}
