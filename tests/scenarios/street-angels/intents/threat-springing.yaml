# A defence meets the thug as he springs up, and hits back.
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
  conditions: [prone]
rounds:
- orders: {Mei: defend, Thug: kip up}
  rolls:
    Mei: {defense: 2, damage: 2}
    Thug: {attack: 10}
expect:
- {event: read, who: Mei, threat: springing}
- {event: damage, who: Thug}
never:
- {event: damage, who: Mei}
- {event: fighter, who: Thug, conditions: [prone]}
