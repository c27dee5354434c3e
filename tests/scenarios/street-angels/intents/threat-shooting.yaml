# A defence does nothing about a shot. A hand on the gun comes first, however slow.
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
  wields: handgun
rounds:
- orders: {Mei: defend, Thug: shoot}
  rolls:
    Mei: {defense: 20, stun: 2, balance: 2, shock: 2}
    Thug: {attack: 2, damage: 2}
- orders: {Mei: wrest, Thug: shoot}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {initiative: 10, attack: 2, damage: 2, stun: 2, balance: 2, shock: 2}
expect:
- {event: attack, round: 1, who: Thug, result: hit}
- {event: read, round: 2, who: Mei, threat: shooting, spoilt: true}
never:
- {event: read, round: 1}
- {event: attack, round: 2, who: Thug}
