# On -6 it is still 13 - 4, and on -7 it is 13 - 6. A slip on -9 kills.
room: {clinic: true}
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {medicine: professional}
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: -6
  conditions: [dying]
rounds:
- orders: {Alex: operate Gaunt}
  rolls:
    Alex: {surgery: 15}
- orders: {Alex: operate Gaunt}
  rolls:
    Alex: {surgery: 15}
- orders: {Alex: operate Gaunt}
  rolls:
    Alex: {surgery: 15}
- orders: {Alex: operate Gaunt}
  rolls:
    Alex: {surgery: 15}
expect:
- {event: roll, round: 1, who: Alex, purpose: surgery, target: 9}
- {event: roll, round: 2, who: Alex, purpose: surgery, target: 7}
- {event: dead, round: 4, who: Gaunt}
