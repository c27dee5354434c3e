# The thug had the crates ready for Mei. Ash joins, and is under them too.
house-rules: true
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
  habits: [{do: topple}]
rounds:
- joins:
  - name: Ash
    side: angels
    stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
    skills: {martial arts: professional}
    style: hard
- orders: {Mei: wait, Ash: wait}
  rolls:
    Thug: {attack: 2, damage: 2}
expect:
- {event: attack, against: Mei, prop: crates}
- {event: attack, against: Ash, prop: crates}
