# Treatment in a clinic gives 4 at once, and so does each week there: 6 + 4 + 2 x 4.
room: {clinic: true}
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {medicine: capable}
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 6
rounds:
- orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 5}
- weeks: 2
expect:
- {event: treated, who: Alex, amount: 4}
- {event: fighter, who: Gaunt, hp: 18}
