# Spike throws as he follows, one band behind: 10 + 2 - 1 - 1. The race goes on.
room: {exits: [north]}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knives: capable}
  wields: shuriken
  tactics: underling
rounds:
- orders: {Mei: flee, Spike: wait}
- orders: {Mei: flee, Spike: throw Mei on the run}
  rolls:
    Mei: {chase: 5}
    Spike: {attack: 20, chase: 12}
expect:
- {event: roll, round: 2, who: Spike, purpose: attack, target: 10}
- {event: gained, round: 2, who: Mei}
