# The sweep answers the rush only if it lands first. Ash's does, and so Mei is never reached.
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
- orders: {Mei: wait, Ash: sweep, Thug: bull rush Mei}
  rolls:
    Ash: {initiative: 1, attack: 2, damage: 2}
    Thug: {initiative: 10, stun: 2}
expect:
- {event: read, who: Ash, against: Thug, threat: rushing, spoilt: true}
- {event: fighter, who: Mei, hp: 20}
never:
- {event: attack, who: Thug}
