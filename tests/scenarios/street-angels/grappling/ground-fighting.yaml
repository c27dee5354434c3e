# Frazier drops on the fallen thug with 14 + 2, and pins him. The follow-up has 14 + 1, for one
# round only.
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
  conditions: [prone]
rounds:
- orders: {Frazier: ground fighting Thug}
  rolls:
    Frazier: {attack: 16}
- orders: {Frazier: simple strike Thug}
  rolls:
    Frazier: {attack: 20}
- orders: {Frazier: simple strike Thug}
  rolls:
    Frazier: {attack: 20}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 16}
- {event: roll, round: 2, who: Frazier, purpose: attack, target: 15}
- {event: roll, round: 3, who: Frazier, purpose: attack, target: 14}
- {event: fighter, who: Thug, conditions: [prone, pinned]}
- {event: fighter, who: Frazier, conditions: [prone]}
