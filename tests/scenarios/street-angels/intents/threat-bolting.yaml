# A jump kick stops him going. A strike only sees him off.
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
rounds:
- orders: {Mei: jump kick, Thug: disengage}
  rolls:
    Mei: {attack: 2, damage: 2}
    Thug: {defense: 20, stun: 2, balance: 2, shock: 2}
- orders: {Mei: strike, Thug: disengage}
  rolls:
    Mei: {attack: 20}
expect:
- {event: read, round: 1, who: Mei, against: Thug, threat: bolting}
- {event: disengaged, round: 2, who: Thug}
never:
- {event: disengaged, round: 1}
- {event: read, round: 2}
