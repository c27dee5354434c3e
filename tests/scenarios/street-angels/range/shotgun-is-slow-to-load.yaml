# It takes two shells a round, so three shots need two rounds. Then it is full.
range: medium
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: shotgun
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
- orders: {Spike: load}
- orders: {Spike: load}
- orders: {Spike: load}
expect:
- {event: loaded, round: 4, who: Spike}
- {event: loaded, round: 5, who: Spike}
- {event: refused, round: 6, who: Spike}
