# The thug is faster, so Alex never gets the star away.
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
    Alex: {initiative: 2}
    Thug: {initiative: 9, attack: 20}
expect:
- {event: foiled, round: 2, who: Alex}
never:
- {event: attack, who: Alex}
