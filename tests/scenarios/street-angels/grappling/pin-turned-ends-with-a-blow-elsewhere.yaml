# The judoka turns Frazier's pin, but his own order is to hit Gaunt, and he lets go to do it.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Judoka
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
  conditions: [prone]
rounds:
- orders: {Frazier: ground fighting Judoka, Judoka: attack Gaunt}
  rolls:
    Frazier: {initiative: 9, attack: 19}
    Judoka: {initiative: 1, defense: 2, attack: 20}
expect:
- {event: turned, round: 1, who: Judoka}
- {event: released, round: 1, who: Judoka, against: Frazier}
never:
- {event: fighter, who: Frazier, conditions: [pinned]}
