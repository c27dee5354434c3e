# Three weeks are 6 points, but never past the full 20.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 10
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 17
rounds:
- weeks: 3
expect:
- {event: fighter, who: Mei, hp: 16}
- {event: fighter, who: Gaunt, hp: 20}
