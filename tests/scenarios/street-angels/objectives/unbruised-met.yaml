# One heavy blow is allowed, and a plain one does not count.
house-rules: true
rules: {objectives.unbruised.allows: {winding-up: 1}}
room: {objective: unbruised}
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
- orders: {Mei: wait, Thug: wild swing}
  rolls:
    Thug: {attack: 2, damage: 2}
    Mei: {stun: 2, balance: 2, shock: 2}
- orders: {Mei: wait, Thug: attack}
  rolls:
    Thug: {attack: 2, damage: 2}
    Mei: {stun: 2, balance: 2, shock: 2}
- orders: {Mei: wait, Thug: yield}
expect:
- {event: objective, objective: unbruised, verdict: met, round: 3}
