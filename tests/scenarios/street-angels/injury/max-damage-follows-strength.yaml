# A roll of 20 does the whole Max: 3 at Strength 2, 4 at 4, 10 at 8 and 14 at 11.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 20, coordination: 6, health: 10, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 2, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 4, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Goon
  side: gang
  stats: {strength: 8, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Lout
  side: gang
  stats: {strength: 11, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders:
    Thug: attack Frazier
    Punk: attack Frazier
    Goon: attack Frazier
    Lout: attack Frazier
  rolls:
    Thug: {attack: 2, damage: 20}
    Punk: {attack: 2, damage: 20}
    Goon: {attack: 2, damage: 20}
    Lout: {attack: 2, damage: 20}
expect:
- {event: damage, round: 1, who: Frazier, by: Thug, amount: 3}
- {event: damage, round: 1, who: Frazier, by: Punk, amount: 4}
- {event: damage, round: 1, who: Frazier, by: Goon, amount: 10}
- {event: damage, round: 1, who: Frazier, by: Lout, amount: 14}
