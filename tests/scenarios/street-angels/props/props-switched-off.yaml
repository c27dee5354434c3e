# With no props, the crates are scenery, and the thug's habit is passed over.
house-rules: true
rules: {house.props: false}
room: {props: {stack: crates}}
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
  habits: [{do: topple}, {do: collar}]
rounds:
- orders: {Mei: wait}
  rolls:
    Thug: {attack: 20}
expect:
- {event: attack, who: Thug, technique: collar}
never:
- {event: attack, prop: crates}
