# The thug does not follow, so Mei is away with no roll.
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
  skills: {brawling: capable}
  tactics: underling
rounds:
- orders: {Mei: flee, Thug: wait}
- orders: {Mei: flee, Thug: wait}
expect:
- {event: bolted, round: 1, who: Mei}
- {event: disengaged, round: 2, who: Mei}
never:
- {event: roll, who: Mei, purpose: chase}
