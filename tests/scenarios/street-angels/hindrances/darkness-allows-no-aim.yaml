# Spike cannot see to aim, and his shot is 10 + 2 - 4.
room: {dark: true, range: short}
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
- orders: {Spike: aim Mei}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
expect:
- {event: refused, round: 1, who: Spike}
- {event: roll, who: Spike, purpose: attack, target: 8}
