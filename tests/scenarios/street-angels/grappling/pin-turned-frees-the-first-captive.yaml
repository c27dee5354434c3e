# The judoka has Gaunt pinned when Frazier tries to pin him, and comes out on top. He cannot hold
# both.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [prone]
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
- orders: {Judoka: ground fighting Gaunt}
  rolls:
    Judoka: {attack: 5}
- orders: {Frazier: ground fighting Judoka, Judoka: wait}
  rolls:
    Frazier: {attack: 19}
    Judoka: {defense: 2}
expect:
- {event: fighter, who: Frazier, conditions: [pinned]}
- {event: released, round: 2, who: Judoka, against: Gaunt}
never:
- {event: fighter, who: Gaunt, conditions: [pinned]}
