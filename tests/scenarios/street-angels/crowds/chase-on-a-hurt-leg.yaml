# Mei runs on 14 - 4.
room: {exits: [north]}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [leg hurt]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  tactics: underling
rounds:
- orders: {Mei: flee, Thug: wait}
- orders: {Mei: flee, Thug: chase}
expect:
- {event: roll, who: Mei, purpose: chase, target: 10}
