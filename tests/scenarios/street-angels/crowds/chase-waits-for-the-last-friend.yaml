# Gaunt is still there to be fought, so nobody follows Mei.
room: {exits: [north]}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  tactics: underling
rounds:
- orders: {Mei: flee, Thug: wait}
expect:
- {event: disengaged, round: 1, who: Mei}
never:
- {event: bolted, who: Mei}
