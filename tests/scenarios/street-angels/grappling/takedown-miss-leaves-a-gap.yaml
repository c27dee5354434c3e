# Frazier misses and stays on his feet. The thug answers on 11 - 1 + 1.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: takedown Thug, Thug: attack Frazier}
  rolls:
    Frazier: {initiative: 9, attack: 15}
    Thug: {initiative: 1, attack: 20}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 11}
never:
- {event: fighter, who: Frazier, conditions: [prone]}
