# Mei's defence fails, and the 4 points are hers.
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
- orders: {Mei: guard Alex, Thug: attack Alex}
  rolls:
    Mei: {defense: 19}
    Thug: {attack: 5, damage: 11}
expect:
- {event: fighter, who: Mei, hp: 16}
- {event: fighter, who: Alex, hp: 20}
