# The thug is steady on his feet, so Frazier needs 14 - 2 = 12. The fall does 6 + 1, and the thug
# stays on the ground.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 4}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: simple throw Thug, Thug: wait}
  rolls:
    Frazier: {initiative: 6, attack: 9, damage: 11}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 12}
- event: fighter
  who: Thug
  hp: 19
  conditions: [prone]
