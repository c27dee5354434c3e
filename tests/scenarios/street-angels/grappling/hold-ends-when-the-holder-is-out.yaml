# The punk's 4 takes Frazier from 5 to 1, and the choke goes with him.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
  hp: 5
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: choke Thug}
  rolls:
    Frazier: {attack: 5}
- orders: {Punk: attack Frazier}
  rolls:
    Punk: {attack: 5, damage: 11}
expect:
- {event: fighter, who: Frazier, status: unconscious}
- {event: released, round: 2, who: Frazier, against: Thug}
never:
- {event: fighter, who: Thug, conditions: [choked]}
