# Frazier is the faster, but a lock waits for the foe. He takes 4, and then locks the arm on a
# plain 14.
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
- orders: {Frazier: locks and bars Thug, Thug: attack Frazier}
  rolls:
    Frazier: {initiative: 9, attack: 14}
    Thug: {initiative: 1, attack: 5, damage: 11}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 14}
- {event: fighter, who: Frazier, hp: 31}
- {event: fighter, who: Thug, hp: 26, conditions: [locked]}
