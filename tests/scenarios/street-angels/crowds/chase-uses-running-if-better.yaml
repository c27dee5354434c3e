# The thug's Running is 7 + 8. Both pass by 5, which changes nothing.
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
  skills: {brawling: capable, running: professional}
  tactics: underling
rounds:
- orders: {Mei: flee, Thug: wait}
- orders: {Mei: flee, Thug: chase}
  rolls:
    Mei: {chase: 9}
    Thug: {chase: 10}
expect:
- {event: roll, who: Thug, purpose: chase, target: 15}
- {event: paced, round: 2, who: Mei, way: north}
- {event: fighter, who: Mei, conditions: [fleeing]}
