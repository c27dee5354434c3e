# It is 14 - 4, and Second Hand at Capable gives back 2.
range: medium
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: professional, second hand: capable}
  wields: handgun
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: shoot Mei offhand}
  rolls:
    Spike: {attack: 20}
expect:
- {event: roll, who: Spike, purpose: attack, target: 12}
