# The room is no more than Short range across.
room: {size: short}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: back off}
- orders: {Mei: back off}
expect:
- {event: backed-off, round: 1, who: Mei}
- {event: refused, round: 2, who: Mei}
