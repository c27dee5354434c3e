# The thug shows a heavy blow and means a grab, so the answer to a heavy blow is none.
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
  habits: [{do: collar, feint: wild swing}]
rounds:
- orders: {Mei: defend}
  rolls:
    Mei: {defense: 2}
    Thug: {attack: 2, damage: 2}
expect:
- {event: feinted, who: Thug, threat: reaching, shown: winding up}
- {event: attack, who: Thug, technique: collar, result: hit}
- {event: damage, who: Mei}
never:
- {event: read}
