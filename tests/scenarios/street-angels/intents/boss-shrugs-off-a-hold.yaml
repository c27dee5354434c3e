# A boss who is held commits to a heave. Mei keeps her lock, and loses it and is hurt.
house-rules: true
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  tactics: boss
rounds:
- orders: {Mei: lock, Thug: wait}
  rolls:
    Mei: {attack: 2, damage: 2}
    Thug: {defense: 20}
- orders: {Mei: wait}
  rolls:
    Thug: {attack: 2, damage: 2}
expect:
- {event: held, round: 1, who: Thug}
- {event: attack, round: 2, who: Thug, technique: shrug off, threat: heaving, result: hit}
- {event: damage, who: Mei}
never:
- {event: fighter, who: Thug, conditions: [locked]}
