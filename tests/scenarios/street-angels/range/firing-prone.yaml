# Lying down steadies a gun, 10 + 1, but not a throw.
range: medium
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable}
  wields: handgun
  conditions: [prone]
- name: Boss
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knives: capable}
  wields: shuriken
  conditions: [prone]
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: shoot Mei, Boss: throw Mei}
  rolls:
    Spike: {attack: 20}
    Boss: {attack: 20}
expect:
- {event: roll, who: Spike, purpose: attack, target: 11}
- {event: roll, who: Boss, purpose: attack, target: 10}
