# The thug is out before the kick comes, so it goes to his friend.
house-rules: true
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
- {event: attack, who: Mei, against: Punk, technique: spin kick}
never:
- {event: too-late}
