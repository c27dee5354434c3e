# With both down, Frazier keeps his 14, and the thug needs 11 - 4 - 1 for Frazier's guard.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
  conditions: [prone]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
  conditions: [prone]
rounds:
- orders: {Frazier: attack Thug, Thug: attack Frazier}
  rolls:
    Frazier: {initiative: 9, attack: 20}
    Thug: {initiative: 1, attack: 20}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 14}
- {event: roll, round: 1, who: Thug, purpose: attack, target: 6}
