# Mei binds her own wound with no test, and has lost nothing five minutes later.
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
- orders: {Mei: aid me}
- orders: {Mei: wait}
- orders: {Mei: wait}
- orders: {Mei: wait}
- orders: {Mei: wait}
expect:
- {event: bandaged, round: 1, who: Mei}
- {event: fighter, who: Mei, hp: 9}
never:
- {event: roll, who: Mei, purpose: aid}
- {event: fighter, who: Mei, conditions: [bleeding]}
