# A stunned foe is locked on 14 + 2, with no waiting.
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
  conditions: [stunned]
rounds:
- orders: {Frazier: lock Thug, Thug: attack Frazier}
  rolls:
    Frazier: {initiative: 9, attack: 16}
    Thug: {initiative: 5}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 16}
- {event: fighter, who: Thug, conditions: [locked]}
never:
- {event: roll, round: 1, who: Thug, purpose: attack}
