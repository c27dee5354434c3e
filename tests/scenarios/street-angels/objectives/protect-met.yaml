# The thug gives up with the clerk untouched.
house-rules: true
room: {objective: protect}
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
- name: Clerk
  side: angels
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  role: ward
rounds:
- orders: {Mei: wait, Thug: attack Clerk, Clerk: wait}
  rolls:
    Thug: {attack: 20}
- orders: {Mei: wait, Thug: yield, Clerk: wait}
expect:
- {event: objective, objective: protect, verdict: met, round: 2}
