# A trap leaves no opening until the next round, so Mei strikes in her own turn, and Ash is too
# late.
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
  hp: 2
rounds:
- orders: {Mei: strike, Ash: trap, Thug: wait}
  rolls:
    Mei: {initiative: 10, attack: 2, damage: 20}
    Ash: {initiative: 1, attack: 2, damage: 2}
expect:
- {event: too-late, who: Ash}
