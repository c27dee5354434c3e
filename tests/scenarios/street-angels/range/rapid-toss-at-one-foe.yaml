# A rating of 14 gives four stars. As a burst at Short range it is 14 + 4, and does 4 x 4.
range: short
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, shuriken: professional}
  style: hard
  wields: shuriken
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: rapid toss Ox}
  rolls:
    Lin: {attack: 18, damage: 11}
expect:
- {event: roll, who: Lin, purpose: attack, target: 18}
- {event: damage, who: Ox, amount: 16}
