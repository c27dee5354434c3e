# An Expert does 4 + 2 on a roll of 11, and the thug needs 11 - 2 = 9 to hit him.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: expert}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: attack Thug, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 9, attack: 9, damage: 11}
    Thug: {initiative: 1, attack: 10}
expect:
- {event: damage, round: 1, who: Thug, amount: 6}
- {event: roll, round: 1, who: Thug, purpose: attack, target: 9, success: false}
