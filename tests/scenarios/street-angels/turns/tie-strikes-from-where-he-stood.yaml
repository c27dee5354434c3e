# The thug is thrown in a tie, yet punches as a standing man: on 11 - 1, for all of his 4.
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
- orders: {Frazier: simple throw Thug, Thug: attack Frazier}
  rolls:
    Frazier: {initiative: 5, contest: 2, attack: 9, damage: 11}
    Thug: {initiative: 5, contest: 20, attack: 9, damage: 11}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 10}
- {event: damage, round: 1, who: Frazier, amount: 4}
- {event: fighter, who: Thug, conditions: [prone]}
