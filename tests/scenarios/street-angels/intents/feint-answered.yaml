# What answers the real intent works, whatever was shown.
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
- orders: {Mei: strike}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {initiative: 10, attack: 2, damage: 2, stun: 2, balance: 2, shock: 2}
expect:
- {event: feinted, who: Thug}
- {event: read, who: Mei, threat: reaching, spoilt: true}
never:
- {event: attack, who: Thug}
