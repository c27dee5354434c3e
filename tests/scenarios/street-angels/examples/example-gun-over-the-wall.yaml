# A gun against bare hands at Point Blank is 5 + 1 on Initiative. The empty hand stays on 5.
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
- orders: {Spike: shoot Gaunt, Gaunt: attack Spike}
  rolls:
    Spike: {initiative: 5, attack: 20}
    Gaunt: {initiative: 5, attack: 20}
expect:
- {event: roll, round: 1, who: Spike, purpose: initiative, total: 6}
- {event: roll, round: 1, who: Gaunt, purpose: initiative, total: 5}
never:
- {event: roll, who: Spike, purpose: contest}
