# With no retargeting, the kick is wasted.
house-rules: true
rules: {house.retargeting: false}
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
- name: Punk
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: spin kick Thug, Thug: yield, Punk: wait}
  rolls:
    Mei: {attack: 2, damage: 2}
expect:
- {event: too-late, who: Mei}
never:
- {event: attack}
