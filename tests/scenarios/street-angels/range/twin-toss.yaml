# The good hand throws at 14 + 2, and the off hand at 14 + 2 - 4. Each star has its own rolls.
range: short
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, shuriken: professional}
  style: hard
  wields: shuriken
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders:
    Lin: twin toss Thug, Punk
  rolls:
    Lin: {attack: [16, 12], damage: [11, 20]}
expect:
- {event: roll, who: Lin, purpose: attack, target: 16, against: Thug}
- {event: roll, who: Lin, purpose: attack, target: 12, against: Punk}
- {event: damage, who: Thug, amount: 4}
- {event: damage, who: Punk, amount: 6}
