# Both are running, at Medium range: 10 + 0 - 1 - 1 = 8.
range: medium
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knives: capable}
  wields: shuriken
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Alex: throw Thug on the run, Thug: disengage}
  rolls:
    Alex: {attack: 8, damage: 11}
expect:
- {event: roll, who: Alex, purpose: attack, target: 8, success: true}
- {event: damage, who: Thug, amount: 4}
