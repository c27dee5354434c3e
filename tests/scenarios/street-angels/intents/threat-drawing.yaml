# A kick keeps the knife in his pocket for a round. A strike does not.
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
  carries: knife
rounds:
- orders: {Mei: kick, Thug: wield knife}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {initiative: 10, attack: 2, damage: 2, stun: 2, balance: 2, shock: 2}
- orders: {Mei: strike, Thug: wield knife}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {initiative: 10, attack: 2, damage: 2, stun: 2, balance: 2, shock: 2}
expect:
- {event: read, round: 1, who: Mei, against: Thug, threat: drawing}
- {event: drew, round: 2, who: Thug}
never:
- {event: drew, round: 1}
- {event: read, round: 2}
