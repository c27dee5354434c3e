# With rounds half a minute long, Mei tests 5 x 2 in every second one. Gaunt, on 1 Hit Point, gets
# no test.
rules: {timing.round: 30}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 8
  conditions: [unconscious]
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 1
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: wait}
- rolls:
    Mei: {wake: 11}
- orders: {Thug: wait}
- rolls:
    Mei: {wake: 10}
expect:
- {event: roll, round: 2, who: Mei, purpose: wake, target: 10, success: false}
- {event: woke, round: 4, who: Mei}
never:
- {event: roll, round: 1, who: Mei, purpose: wake}
- {event: roll, round: 3, who: Mei, purpose: wake}
- {event: roll, who: Gaunt, purpose: wake}
