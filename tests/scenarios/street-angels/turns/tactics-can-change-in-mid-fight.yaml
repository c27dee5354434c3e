# The thug is on 13 of 26, and gives up once he is made an underling.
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
  hp: 13
rounds:
- orders: {Thug: wait}
- tactics: {Thug: underling}
  orders: {Thug: wait}
expect:
- {event: yielded, round: 2, who: Thug}
never:
- {event: yielded, round: 1, who: Thug}
