# A Capable grappler's blows do 1 less, but never nothing: 6 - 1 on a roll of 11, and 1 on a roll
# of 2.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: capable}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: simple strike Thug}
  rolls:
    Frazier: {attack: 5, damage: 11}
- orders: {Frazier: simple kick Thug}
  rolls:
    Frazier: {attack: 5, damage: 2}
expect:
- {event: damage, round: 1, who: Thug, amount: 5}
- {event: damage, round: 2, who: Thug, amount: 1}
