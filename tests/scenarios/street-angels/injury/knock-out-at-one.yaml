# At 2 Hit Points a passed test keeps Gaunt up. At 1 there is no test, and he falls.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 3
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 5, damage: 2}
    Gaunt: {shock: 2}
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 5, damage: 2}
expect:
- {event: unconscious, round: 2, who: Gaunt}
- {event: fighter, who: Gaunt, hp: 1, conditions: [unconscious, prone]}
never:
- {event: roll, round: 2, who: Gaunt, purpose: shock}
