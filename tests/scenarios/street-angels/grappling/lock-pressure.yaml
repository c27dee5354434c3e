# Leaning on a lock needs no roll to hit, and does the usual 6 + 1.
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
- orders: {Frazier: lock Thug}
  rolls:
    Frazier: {attack: 5}
- orders: {Frazier: pressure Thug}
  rolls:
    Frazier: {damage: 11}
expect:
- {event: damage, round: 2, who: Thug, amount: 7}
- {event: fighter, who: Thug, conditions: [locked]}
never:
- {event: roll, round: 2, who: Frazier, purpose: attack}
