# It takes two.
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
  style: soft
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: heavy strike, Ash: wait, Thug: wait}
  rolls:
    Mei: {attack: 2, damage: 2}
- orders: {Mei: kick, Ash: wait, Thug: wait}
  rolls:
    Mei: {attack: 2, damage: 2}
expect:
- {event: attack, round: 2, result: hit}
never:
- {event: combo}
