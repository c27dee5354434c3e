# The judoka has passed his test to stand when Frazier drops on him. He wins the contest, 11
# against -4, and stays on the ground with the pin.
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
  conditions: [prone]
rounds:
- orders: {Frazier: ground fighting Judoka, Judoka: stand}
  rolls:
    Frazier: {initiative: 1, attack: 19}
    Judoka: {initiative: 9, stand: 2, defense: 2}
expect:
- {event: fighter, who: Frazier, conditions: [pinned]}
- {event: fighter, who: Judoka, conditions: [prone]}
