# Alex knows no First Aid.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 10
  conditions: [unconscious]
rounds:
- orders: {Alex: aid Gaunt}
expect:
- {event: refused, who: Alex}
