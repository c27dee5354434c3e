# Left to her tactics, Mei would keep a choke for ever. The heave that is coming makes her answer it.
house-rules: true
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
  tactics: look-ahead
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  tactics: boss
rounds:
- orders: {Mei: choke, Thug: wait}
  rolls:
    Mei: {attack: 2}
- orders: {}
  rolls:
    Mei: {attack: 2, defense: 2}
    Thug: {attack: 20}
expect:
- {event: held, round: 1, who: Thug}
- {event: read, round: 2, who: Mei, threat: heaving}
