# A failure heals nothing. A pass heals 2, and there is no more to be had.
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
  hp: 10
rounds:
- orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 10}
- orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 9}
- orders: {Alex: aid Gaunt}
expect:
- {event: botched, round: 1, who: Alex}
- {event: treated, round: 2, who: Alex, amount: 2}
- {event: refused, round: 3, who: Alex}
- {event: fighter, who: Gaunt, hp: 12}
