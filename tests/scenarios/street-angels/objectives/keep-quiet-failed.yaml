# The thug shouts.
house-rules: true
room: {objective: keep quiet}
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
- name: Punk
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  role: reserve
rounds:
- orders: {Mei: wait, Thug: call}
expect:
- {event: objective, objective: keep quiet, verdict: failed, round: 1}
