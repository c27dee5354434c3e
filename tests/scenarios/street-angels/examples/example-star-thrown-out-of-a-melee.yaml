# The thug springs on Alex, who has the Initiative and throws past him at the boss: 10 + 2 for Short
# range - 2 = 10. The thug has 11 + 2 against her.
range: short
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knives: capable}
  wields: shuriken
- name: Boss
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: close Alex}
- orders: {Alex: throw Boss, Thug: attack Alex}
  rolls:
    Alex: {initiative: 9, attack: 10, damage: 10}
    Thug: {initiative: 2, attack: 20}
expect:
- {event: roll, round: 2, who: Alex, purpose: attack, target: 10}
- {event: damage, who: Boss, amount: 3}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 13}
