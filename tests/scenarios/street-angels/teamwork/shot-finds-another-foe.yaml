# A shot does so at any range.
house-rules: true
room: {range: short}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  wields: handgun
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: shoot Thug, Thug: yield, Punk: wait}
  rolls:
    Mei: {attack: 20}
expect:
- {event: attack, who: Mei, against: Punk}
never:
- {event: too-late}
