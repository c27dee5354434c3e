# The round after a pin, a choke has 14 - 2 + 1, and takes the pin's place.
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
  conditions: [prone]
rounds:
- orders: {Frazier: ground fighting Thug}
  rolls:
    Frazier: {attack: 5}
- orders: {Frazier: choke Thug}
  rolls:
    Frazier: {attack: 13}
expect:
- {event: roll, round: 2, who: Frazier, purpose: attack, target: 13}
- {event: fighter, who: Thug, conditions: [choked]}
never:
- {event: fighter, who: Thug, conditions: [pinned]}
