# The clerk can take one blow, and not two.
house-rules: true
rules: {objectives.hold-out.needs: {ward-works: 2}, objectives.hold-out.allows: {ward-hit: 1}}
room: {objective: hold out}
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
- orders: {Mei: wait, Thug: attack Clerk, Clerk: wait}
  rolls:
    Thug: {attack: 2, damage: 2}
expect:
- {event: objective, objective: hold out, verdict: failed, round: 2}
