# No modifier to Initiative or to the rating of 16. Max 4 turns 11 into 3, and the level adds 1.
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
- orders: {Alex: simple strike Thug}
  rolls:
    Alex: {initiative: 6, attack: 16, damage: 11}
expect:
- {event: roll, round: 1, who: Alex, purpose: initiative, total: 6}
- {event: roll, round: 1, who: Alex, purpose: attack, target: 16}
- {event: damage, round: 1, who: Thug, amount: 4}
