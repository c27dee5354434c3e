# Running is a level lower, 7 + 12 - 4.
room: {exits: [north]}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable, running: expert}
  traits: [severe limp]
  tactics: underling
rounds:
- orders: {Mei: flee, Thug: wait}
- orders: {Mei: flee, Thug: chase}
expect:
- {event: roll, who: Thug, purpose: chase, target: 15}
