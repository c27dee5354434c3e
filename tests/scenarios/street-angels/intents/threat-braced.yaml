# An indirect strike goes round the guard. A plain one is stopped, and paid for.
house-rules: true
fighters:
- name: Mei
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
- orders: {Mei: indirect strike, Thug: defend}
  rolls:
    Mei: {attack: 2, damage: 2}
    Thug: {defense: 2, stun: 2, balance: 2, shock: 2}
- orders: {Mei: strike, Thug: defend}
  rolls:
    Mei: {attack: 10}
    Thug: {defense: 2, damage: 2}
expect:
- {event: read, round: 1, who: Mei, against: Thug, threat: braced}
- {event: riposte, round: 2, who: Thug, against: Mei, threat: braced}
never:
- {event: riposte, round: 1}
- {event: read, round: 2}
