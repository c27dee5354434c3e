# A dive that comes late is no help: 10 + 2 for Short range.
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
    Spike: {initiative: 9, attack: 20}
    Gaunt: {initiative: 1}
expect:
- {event: roll, who: Spike, purpose: attack, target: 12}
- {event: dived, who: Gaunt}
