# Nobody is hurt when time is called.
room: {rounds: 1}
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
- orders: {Mei: wait, Thug: wait}
expect:
- {event: drawn, round: 1, who: Mei}
- {event: fighter, who: Thug, status: drawn}
