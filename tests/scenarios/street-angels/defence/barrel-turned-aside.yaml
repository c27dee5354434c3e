# Within reach Mei can defend against a gun, at 15 with no bonus for her level.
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
- orders: {Mei: defend, Spike: shoot Mei}
  rolls:
    Mei: {defense: 5}
    Spike: {attack: 10}
expect:
- {event: roll, who: Mei, purpose: defense, target: 15}
- {event: attack, who: Spike, result: blocked}
