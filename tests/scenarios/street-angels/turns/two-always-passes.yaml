# Untrained, with a Strength of 2, against an Expert's guard: 2 - 2 = 0. A roll of 2 hits anyway,
# and 11 on Max 3 is 2.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: expert}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 2, coordination: 2, health: 5, intellect: 5}
rounds:
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 2, damage: 11}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 0, success: true}
- {event: fighter, who: Gaunt, hp: 18}
