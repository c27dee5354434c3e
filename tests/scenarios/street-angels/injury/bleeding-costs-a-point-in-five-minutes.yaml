# With rounds a minute long, the point goes at the end of the fifth.
rules: {timing.round: 60}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 9
  conditions: [bleeding]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: wait}
- orders: {Mei: wait}
- orders: {Mei: wait}
- orders: {Mei: wait}
- orders: {Mei: wait}
expect:
- {event: bled, round: 5, who: Mei, hp: 8}
- {event: fighter, who: Mei, hp: 8}
never:
- {event: bled, round: 4, who: Mei}
