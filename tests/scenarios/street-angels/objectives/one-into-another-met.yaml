# One is bowled into the other, and then both give up.
house-rules: true
room: {objective: one into another}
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
  conditions: [unbalanced]
- name: Punk
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: bowl Thug, Thug: wait, Punk: wait}
  rolls:
    Mei: {attack: 2, damage: 2}
- orders: {Mei: wait, Thug: yield, Punk: yield}
expect:
- {event: objective, objective: one into another, verdict: met, round: 2}
