# Alex has the training but not the place. In the clinic, Chad has the place but is only Capable.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {medicine: professional}
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {medicine: capable}
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 0
  conditions: [dying]
rounds:
- orders: {Alex: operate Gaunt}
- room: {clinic: true}
  orders: {Chad: operate Gaunt}
expect:
- {event: refused, round: 1, who: Alex}
- {event: refused, round: 2, who: Chad}
