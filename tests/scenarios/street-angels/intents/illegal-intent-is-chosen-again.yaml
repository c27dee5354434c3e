# The thug means to swing at Mei, who leaves. He commits afresh, and it is Ash whom he swings at.
house-rules: true
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Ash
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  habits: [{do: wild swing}]
rounds:
- leaves: [Mei]
- orders: {Ash: wait}
  rolls:
    Thug: {attack: 2, damage: 2}
expect:
- {event: attack, who: Thug, against: Ash, threat: winding up}
never:
- {event: too-late}
