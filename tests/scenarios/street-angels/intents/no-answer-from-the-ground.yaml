# Mei is on her back. Her dodge works, but it answers nothing, and she does not hit back.
house-rules: true
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
  conditions: [prone]
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  tactics: boss
rounds:
- orders: {Mei: defend, Thug: wild swing}
  rolls:
    Mei: {defense: 2}
    Thug: {attack: 20}
expect:
- {event: attack, who: Thug, threat: winding up, result: blocked}
never:
- {event: read}
- {event: damage}
