# The attack meant for Alex comes to Mei, at 11 - 1 for her guard, and she defends at 15 + 2.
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
    Mei: {defense: 5}
    Thug: {attack: 8}
expect:
- {event: shielded, who: Mei, against: Alex}
- {event: roll, who: Thug, purpose: attack, target: 10, against: Mei}
- {event: roll, who: Mei, purpose: defense, target: 17}
never:
- {event: watched-over}
- {event: attack, who: Thug, against: Alex}
