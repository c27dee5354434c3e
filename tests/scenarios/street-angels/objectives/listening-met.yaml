# One answer is asked for here, and then a win.
house-rules: true
rules: {objectives.listening.needs: {read: 1}}
room: {objective: listening}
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
- orders: {Mei: defend, Thug: wild swing}
  rolls:
    Mei: {defense: 2, damage: 2}
    Thug: {attack: 10}
- orders: {Mei: wait, Thug: yield}
expect:
- {event: objective, objective: listening, verdict: met, round: 2}
