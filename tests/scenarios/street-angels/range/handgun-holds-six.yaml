# After six shots, a plain attack is a round of loading, which fills it for more.
range: medium
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: handgun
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
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
- orders: {Spike: attack Mei}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
expect:
- {event: emptied, round: 6, who: Spike}
- {event: loaded, round: 7, who: Spike}
- {event: attack, round: 9, who: Spike}
never:
- {event: attack, round: 7, who: Spike}
