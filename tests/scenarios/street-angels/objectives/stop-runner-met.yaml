# It is only the runner who must not get away.
house-rules: true
room: {objective: stop runner}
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
  role: runner
- name: Punk
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: wait, Thug: wait, Punk: disengage}
- orders: {Mei: wait, Thug: yield}
expect:
- {event: objective, objective: stop runner, verdict: met, round: 2}
