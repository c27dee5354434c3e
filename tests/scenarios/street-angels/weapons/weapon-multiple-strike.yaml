# One roll of 13 is tried against 14 - 2 + 1 for each of two foes. Each has his own damage on Max
# 12.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, nunchaku: professional}
  style: hard
  wields: nunchaku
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
    Lin: multiple strike Thug, Punk
  rolls:
    Lin: {attack: 13, damage: [10, 5]}
expect:
- {event: roll, who: Lin, purpose: attack, target: 13, against: Thug}
- {event: roll, who: Lin, purpose: attack, target: 13, against: Punk}
- {event: damage, who: Thug, amount: 6}
- {event: damage, who: Punk, amount: 3}
