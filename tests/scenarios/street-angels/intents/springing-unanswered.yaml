# The thug is up, feet first, before a kick can keep him down.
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
- orders: {Mei: kick, Thug: kip up}
  rolls:
    Mei: {initiative: 1, attack: 20, stun: 2, balance: 2, shock: 2}
    Thug: {initiative: 10, attack: 2, damage: 2}
expect:
- {event: attack, who: Thug, threat: springing, result: hit}
never:
- {event: read}
- {event: fighter, who: Thug, conditions: [prone]}
