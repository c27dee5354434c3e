# Gaunt loses 12 of his 20, but only 6 in any one round.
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
rounds:
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 5, damage: 20}
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 5, damage: 20}
expect:
- {event: fighter, who: Gaunt, hp: 8}
never:
- {event: roll, who: Gaunt, purpose: shock}
