# Mei's foe is down, and she would have to face the punk alone: 5 x 2 - 5 again.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [combat paralysis]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 2
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: wait}
  rolls:
    Mei: {nerve: 5}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 5, damage: 11, nerve: 6}
expect:
- {event: roll, round: 2, who: Mei, purpose: nerve, target: 5}
- {event: condition, round: 2, who: Mei, condition: frozen}
