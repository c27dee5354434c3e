# The judoka passes on his 13. A Hard Throw does only the 1 of the table's first row and cannot
# stun, though he is still down.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Judoka
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
rounds:
- orders: {Frazier: hard throw Judoka, Judoka: wait}
  rolls:
    Frazier: {attack: 5}
    Judoka: {breakfall: 13}
expect:
- {event: roll, round: 1, who: Judoka, purpose: breakfall, target: 13, success: true}
- {event: fighter, who: Judoka, hp: 19, conditions: [prone]}
never:
- {event: roll, round: 1, who: Judoka, purpose: stun}
