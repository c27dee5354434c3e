# Against a trapped foe the lock comes in Initiative order, and the thug never swings.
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
- orders: {Frazier: trap Thug}
  rolls:
    Frazier: {attack: 5}
- orders: {Frazier: lock Thug, Thug: attack Frazier}
  rolls:
    Frazier: {initiative: 9, attack: 14}
    Thug: {initiative: 5}
expect:
- {event: roll, round: 2, who: Frazier, purpose: attack, target: 14}
- {event: fighter, who: Thug, conditions: [locked]}
never:
- {event: roll, round: 2, who: Thug, purpose: attack}
