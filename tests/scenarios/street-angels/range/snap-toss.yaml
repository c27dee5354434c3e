# The star comes from a pocket and is thrown in one round: 5 - 2 on Initiative, and 14 + 2 - 2.
range: short
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, shuriken: professional}
  style: hard
  carries: shuriken
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: snap toss Thug}
  rolls:
    Lin: {initiative: 5, attack: 14, damage: 11}
expect:
- {event: roll, who: Lin, purpose: initiative, total: 3}
- {event: roll, who: Lin, purpose: attack, target: 14}
- {event: damage, round: 1, who: Thug, amount: 4}
