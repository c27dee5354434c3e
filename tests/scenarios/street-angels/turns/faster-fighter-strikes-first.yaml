# Gaunt's 6 beats the thug's 5. His 5 damage leaves the thug on 1, who never gets his turn.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
  hp: 6
rounds:
- orders: {Gaunt: attack Thug, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 6, attack: 9, damage: 11}
    Thug: {initiative: 5}
expect:
- {event: fighter, who: Thug, hp: 1, status: unconscious}
never:
- {event: roll, round: 1, who: Thug, purpose: attack}
