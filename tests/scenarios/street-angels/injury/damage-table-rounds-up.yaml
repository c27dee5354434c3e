# At Max 6, rolls of 3, 4, 10 and 17 are 0.9, 1.2, 3 and 5.1, which do 1, 2, 3 and 6.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Frazier}
  rolls:
    Thug: {attack: 5, damage: 3}
- orders: {Thug: attack Frazier}
  rolls:
    Thug: {attack: 5, damage: 4}
- orders: {Thug: attack Frazier}
  rolls:
    Thug: {attack: 5, damage: 10}
- orders: {Thug: attack Frazier}
  rolls:
    Thug: {attack: 5, damage: 17}
expect:
- {event: damage, round: 1, who: Frazier, amount: 1}
- {event: damage, round: 2, who: Frazier, amount: 2}
- {event: damage, round: 3, who: Frazier, amount: 3}
- {event: damage, round: 4, who: Frazier, amount: 6}
