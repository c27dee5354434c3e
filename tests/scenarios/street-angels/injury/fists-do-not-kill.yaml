# 22 damage would take Gaunt from 2 to -20. Bare hands stop at -9.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 2
- name: Thug
  side: gang
  stats: {strength: 17, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 5, damage: 20}
expect:
- {event: damage, round: 1, who: Gaunt, amount: 22}
- {event: fighter, who: Gaunt, hp: -9}
