# A roll of 18 on Max 22 does 20. Frazier fails on Health 7 x 2 - 4, so for one round he cannot
# attack.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 12, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 17, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Frazier, Frazier: wait}
  rolls:
    Thug: {attack: 5, damage: 18}
    Frazier: {shock: 11}
- orders: {Frazier: attack Thug}
- orders: {Frazier: attack Thug}
  rolls:
    Frazier: {attack: 20}
expect:
- {event: damage, round: 1, who: Frazier, amount: 20}
- {event: roll, round: 1, who: Frazier, purpose: shock, target: 10, success: false}
- {event: refused, round: 2, who: Frazier}
- {event: roll, round: 3, who: Frazier, purpose: attack}
