# Mei goes from full cover to partial as she runs in: 10 + 2 for Short range - 2 - 1.
room: {range: medium, cover: full}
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
  conditions: [in cover]
rounds:
- orders: {Mei: close Spike, Spike: shoot Mei}
  rolls:
    Mei: {initiative: 10}
    Spike: {initiative: 1, attack: 20}
expect:
- {event: roll, who: Spike, purpose: attack, target: 9}
