# Frazier cannot punch one man and keep the lock on another.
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
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: lock Thug}
  rolls:
    Frazier: {attack: 5}
- orders: {Frazier: attack Punk}
  rolls:
    Frazier: {attack: 20}
expect:
- {event: released, round: 2, who: Frazier, against: Thug}
never:
- {event: fighter, who: Thug, conditions: [locked]}
