# With rounds a minute long, five of them take Mei to 1, which is unconscious, and Gaunt to -10,
# which is dead.
rules: {timing.round: 60}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 2
  conditions: [bleeding]
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: -9
  conditions: [bleeding, dying]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: wait}
- orders: {Thug: wait}
- orders: {Thug: wait}
- orders: {Thug: wait}
- orders: {Thug: wait}
expect:
- {event: unconscious, round: 5, who: Mei}
- {event: dead, round: 5, who: Gaunt}
- {event: fighter, who: Gaunt, hp: -10, status: dead}
