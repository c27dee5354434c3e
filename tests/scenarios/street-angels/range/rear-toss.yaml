# A throw over the shoulder is 14 + 2 - 2.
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
rounds:
- orders: {Lin: rear toss Thug}
  rolls:
    Lin: {attack: 14, damage: 11}
expect:
- {event: roll, who: Lin, purpose: attack, target: 14}
- {event: damage, who: Thug, amount: 4}
