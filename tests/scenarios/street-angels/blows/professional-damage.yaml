# The table turns 11 into 4 at Max 6 (3.3, rounded up). Gaunt's level makes that 5.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 6}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: simple strike Thug, Thug: wait}
  rolls:
    Gaunt: {initiative: 6, attack: 9, damage: 11}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 15, success: true}
- {event: damage, round: 1, who: Thug, amount: 5}
- {event: fighter, who: Thug, hp: 21}
