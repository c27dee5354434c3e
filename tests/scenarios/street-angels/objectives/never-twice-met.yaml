# A move may come again, after another.
house-rules: true
room: {objective: never twice}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: kick, Thug: wait}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: strike, Thug: wait}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: kick, Thug: wait}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: wait, Thug: yield}
expect:
- {event: objective, objective: never twice, verdict: met, round: 4}
