# Behind a low wall Mei is at 10 + 0 - 2.
room: {range: medium, cover: partial}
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
rounds:
- orders: {Mei: dive}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
expect:
- {event: roll, who: Spike, purpose: attack, target: 8}
