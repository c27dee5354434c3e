# One blow on the clerk is one too many. The fight goes on.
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
    Thug: {attack: 2, damage: 2}
expect:
- {event: objective, objective: protect, verdict: failed, round: 1}
- {event: fighter, who: Thug, status: fighting}
