# Lying flat at Medium range is 10 - 2.
range: medium
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable}
  wields: handgun
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [prone]
rounds:
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
expect:
- {event: roll, who: Spike, purpose: attack, target: 8}
