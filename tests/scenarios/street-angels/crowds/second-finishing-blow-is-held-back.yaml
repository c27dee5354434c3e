# Gaunt's blow ends it, so Alex has nobody to hit.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Alex
  side: angels
  stats: {strength: 4, coordination: 8, health: 6, intellect: 5}
  skills: {martial arts: professional}
  style: soft
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
  hp: 6
rounds:
- orders: {Gaunt: attack Thug, Alex: attack Thug, Thug: wait}
  rolls:
    Gaunt: {initiative: 9, attack: 5, damage: 11}
    Alex: {initiative: 5}
    Thug: {initiative: 1}
expect:
- {event: too-late, round: 1, who: Alex}
- {event: fighter, who: Thug, hp: 1}
never:
- {event: roll, round: 1, who: Alex, purpose: attack}
