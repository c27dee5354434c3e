# Dodge 7 + 12 is better than Mei's Martial Arts, and her training adds 2 against a throw. Her guard
# takes nothing off Spike's 6 + 2.
range: short
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, dodge: expert}
  style: hard
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: brick
rounds:
- orders: {Mei: defend, Spike: throw Mei}
  rolls:
    Mei: {defense: 10}
    Spike: {attack: 5}
expect:
- {event: roll, who: Mei, purpose: defense, target: 21}
- {event: roll, who: Spike, purpose: attack, target: 8}
- {event: attack, who: Spike, result: blocked}
