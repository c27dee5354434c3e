# It is two rounds here, and then the thug bows out.
house-rules: true
rules: {objectives.last-out.needs: {round: 2}}
room: {objective: last out}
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
- orders: {Mei: wait, Thug: wait}
  rolls:
    Thug: {attack: 2, damage: 2}
    Mei: {stun: 2, balance: 2, shock: 2}
- orders: {Mei: wait, Thug: wait}
  rolls:
    Thug: {attack: 2, damage: 2}
    Mei: {stun: 2, balance: 2, shock: 2}
expect:
- {event: objective, objective: last out, verdict: met, round: 2}
