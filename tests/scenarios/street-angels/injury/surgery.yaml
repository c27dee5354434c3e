# On -3 it is 13 - 2. Failing costs a point, and on -4 it is 13 - 4. Passing leaves Gaunt on 1, and
# the clinic's 4 then wakes him.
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
  hp: -3
  conditions: [bleeding, dying]
rounds:
- orders: {Alex: operate Gaunt}
  rolls:
    Alex: {surgery: 12}
- orders: {Alex: operate Gaunt}
  rolls:
    Alex: {surgery: 9}
- orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 5}
expect:
- {event: roll, round: 1, who: Alex, purpose: surgery, target: 11}
- {event: slipped, round: 1, who: Alex}
- {event: roll, round: 2, who: Alex, purpose: surgery, target: 9}
- {event: operated, round: 2, who: Alex}
- {event: fighter, who: Gaunt, hp: 5, status: fighting}
never:
- {event: fighter, who: Gaunt, conditions: [bleeding]}
- {event: fighter, who: Gaunt, conditions: [dying]}
