# A bout that goes to a decision has its objective judged too.
house-rules: true
room: {objective: never twice, rounds: 1}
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
    Mei: {attack: 2, damage: 2}
expect:
- {event: outpointed, who: Thug}
- {event: objective, verdict: met}
