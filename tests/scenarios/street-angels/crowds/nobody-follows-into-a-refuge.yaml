# The thug would follow her north, but not south.
room: {exits: [north, south], refuges: [south]}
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
- orders: {Mei: flee north, Thug: wait}
- orders: {Mei: flee south, Thug: chase}
expect:
- {event: bolted, round: 1, who: Mei}
- {event: disengaged, round: 2, who: Mei}
never:
- {event: roll, purpose: chase}
