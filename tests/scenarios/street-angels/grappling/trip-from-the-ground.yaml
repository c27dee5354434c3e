# A trip needs 15 - 4. It does no damage, and leaves both down.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [prone]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: trip Thug}
  rolls:
    Gaunt: {attack: 11}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 11}
- {event: fighter, who: Thug, hp: 26, conditions: [prone]}
- {event: fighter, who: Gaunt, conditions: [prone]}
