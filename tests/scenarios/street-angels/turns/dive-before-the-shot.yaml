# Gaunt's 9 beats Spike's 1 + 2, so he is behind the wall in time: 10 + 2 - 3 = 9.
room: {range: short, cover: full}
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable}
  wields: handgun
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: shoot Gaunt, Gaunt: dive}
  rolls:
    Spike: {initiative: 1, attack: 20}
    Gaunt: {initiative: 9}
expect:
- {event: dived, who: Gaunt}
- {event: roll, who: Spike, purpose: attack, target: 9}
