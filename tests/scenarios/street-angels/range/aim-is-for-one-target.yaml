# Spike aimed at Mei, so the shot at Gaunt is a plain 10.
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
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: aim Mei}
- orders: {Spike: shoot Gaunt}
  rolls:
    Spike: {attack: 20}
expect:
- {event: roll, who: Spike, purpose: attack, target: 10}
