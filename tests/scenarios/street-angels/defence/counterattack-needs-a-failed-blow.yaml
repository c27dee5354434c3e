# The thug passes by 7 and Mei by 1. She is hit, and has no answer.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: counter, Thug: attack Mei}
  rolls:
    Mei: {defense: 14}
    Thug: {attack: 3, damage: 2}
expect:
- {event: attack, who: Thug, result: hit}
never:
- {event: attack, who: Mei}
