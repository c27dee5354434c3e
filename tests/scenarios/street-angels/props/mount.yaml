# The high ground lasts from round to round, until Mei is knocked off it.
house-rules: true
room: {props: {perch: bench}}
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
- orders: {Mei: mount, Thug: wait}
  rolls:
    Mei: {attack: 2, damage: 2}
- orders: {Mei: wait, Thug: leg reap}
  rolls:
    Thug: {attack: 2, damage: 2}
expect:
- {event: condition, who: Mei, condition: high up}
- {event: fell, round: 2, who: Mei}
never:
- {event: fighter, who: Mei, conditions: [high up]}
