# A defence stops the heavy blow and hits back. A kick comes too late for it.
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
- orders: {Mei: defend, Thug: wild swing}
  rolls:
    Mei: {defense: 2, damage: 2}
    Thug: {attack: 10}
- orders: {Mei: wait, Thug: wait}
  rolls:
    Thug: {stand: 2}
- orders: {Mei: spin kick, Thug: wild swing}
  rolls:
    Mei: {initiative: 1, attack: 20, stun: 2, balance: 2, shock: 2}
    Thug: {initiative: 10, attack: 2, damage: 2}
expect:
- {event: read, round: 1, who: Mei, against: Thug, threat: winding up}
- {event: attack, round: 3, who: Thug, result: hit}
never:
- {event: attack, round: 1, who: Thug, result: hit}
- {event: read, round: 3}
