# The thug goes first, so he tests on his whole 5 x 2 = 10. He is still rising when Gaunt strikes,
# on 15 + 2, and is up at the end of the round.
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
  conditions: [prone]
rounds:
- orders: {Gaunt: attack Thug, Thug: stand}
  rolls:
    Gaunt: {initiative: 1, attack: 9, damage: 11}
    Thug: {initiative: 9, stand: 10}
expect:
- {event: roll, round: 1, who: Thug, purpose: stand, target: 10, success: true}
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 17}
- {event: stood, round: 1, who: Thug}
never:
- {event: fighter, who: Thug, conditions: [prone]}
