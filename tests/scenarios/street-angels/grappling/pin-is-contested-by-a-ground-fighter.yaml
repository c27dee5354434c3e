# Frazier passes by 3 (14 - 1 - 10), and the judoka by 8 (13 - 5). The winner ends on top.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
  conditions: [prone]
- name: Judoka
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
  conditions: [prone]
rounds:
- orders: {Frazier: ground fighting Judoka, Judoka: wait}
  rolls:
    Frazier: {attack: 10}
    Judoka: {defense: 5}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 13}
- {event: roll, round: 1, who: Judoka, purpose: defense, target: 13}
- {event: fighter, who: Frazier, conditions: [pinned]}
never:
- {event: fighter, who: Judoka, conditions: [pinned]}
