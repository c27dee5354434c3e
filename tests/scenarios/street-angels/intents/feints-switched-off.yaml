# With no feints, the thug shows the grab that he means.
house-rules: true
rules: {house.feints: false}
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
- orders: {Mei: wait}
  rolls:
    Thug: {attack: 2, damage: 2}
expect:
- {event: attack, who: Thug, threat: reaching}
never:
- {event: feinted}
