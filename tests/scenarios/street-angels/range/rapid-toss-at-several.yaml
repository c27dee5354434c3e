# Spread over two it is 14 + 0 each, for normal damage. It still uses four stars, which were the
# last.
range: short
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, shuriken: professional}
  style: hard
  wields: {kind: shuriken, spent: 8}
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
    Lin: rapid toss Thug, Punk
  rolls:
    Lin: {attack: [14, 15], damage: 11}
expect:
- {event: roll, who: Lin, purpose: attack, target: 14, against: Thug}
- {event: damage, who: Thug, amount: 4}
- {event: attack, who: Lin, result: miss, against: Punk}
- {event: emptied, who: Lin}
