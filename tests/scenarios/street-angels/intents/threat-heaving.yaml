# Mei lets go and defends. The heave has nothing to work on, and she hits back.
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
- orders: {Mei: defend}
  rolls:
    Mei: {defense: 2, damage: 2}
    Thug: {attack: 10}
expect:
- {event: read, round: 2, who: Mei, threat: heaving}
- {event: damage, round: 2, who: Thug}
never:
- {event: damage, who: Mei}
