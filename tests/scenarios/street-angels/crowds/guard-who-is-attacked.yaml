# The blow is meant for Mei herself. She defends, and is still seen to be guarding Alex.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: guard Alex, Thug: attack Mei}
  rolls:
    Mei: {defense: 5}
    Thug: {attack: 8}
expect:
- {event: roll, who: Mei, purpose: defense}
- {event: watched-over, who: Mei, against: Alex}
never:
- {event: shielded}
