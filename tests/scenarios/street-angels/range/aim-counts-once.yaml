# Two rounds of aiming are still 10 + 2, and the shot after that has nothing.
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
rounds:
- orders: {Spike: aim Mei}
- orders: {Spike: aim Mei}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
expect:
- {event: aimed, round: 1, who: Spike, against: Mei}
- {event: roll, round: 3, who: Spike, purpose: attack, target: 12}
- {event: roll, round: 4, who: Spike, purpose: attack, target: 10}
