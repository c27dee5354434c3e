# Mei's off hand has her full 15.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [ambidexterity]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug offhand}
  rolls:
    Mei: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: attack, target: 15}
