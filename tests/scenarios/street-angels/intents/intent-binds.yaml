# The thug is given no order, and still does what he had committed to.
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
  habits: [{do: wild swing}]
rounds:
- orders: {Mei: wait}
  rolls:
    Thug: {attack: 2, damage: 2}
expect:
- {event: attack, round: 1, who: Thug, technique: wild swing, threat: winding up, result: hit}
