# First Aid gives the usual 2, and two weeks give 2 x 4.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {first aid: capable}
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 6
  traits: [rapid healing]
rounds:
- orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 5}
- weeks: 2
expect:
- {event: treated, who: Alex, amount: 2}
- {event: fighter, who: Gaunt, hp: 16}
