# Frazier is taken out of the fight between rounds. The thug is free at once, and swings at Gaunt
# on 11 - 1.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: choke Thug}
  rolls:
    Frazier: {attack: 5}
- leaves: [Frazier]
  orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 20}
expect:
- {event: left, round: 2, who: Frazier}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 10}
- {event: fighter, who: Frazier, status: left}
never:
- {event: roll, round: 2, who: Frazier, purpose: initiative}
- {event: fighter, who: Thug, conditions: [choked]}
