# Spike's 10 is 6 at Very Long range. As Mei runs in, at -1, it is 10 - 2, 10 + 0 and 10 + 2 before
# that, and 14 once she stands at Point Blank.
range: very long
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
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
- orders: {Mei: close Spike, Spike: shoot Mei}
  rolls:
    Mei: {initiative: 10}
    Spike: {initiative: 1, attack: 20}
- orders: {Mei: close Spike, Spike: shoot Mei}
  rolls:
    Mei: {initiative: 10}
    Spike: {initiative: 1, attack: 20}
- orders: {Mei: close Spike, Spike: shoot Mei}
  rolls:
    Mei: {initiative: 10}
    Spike: {initiative: 1, attack: 20}
- orders: {Mei: close Spike}
- orders: {Spike: shoot Mei}
  rolls:
    Spike: {attack: 20}
expect:
- {event: roll, round: 1, who: Spike, purpose: attack, target: 6}
- {event: roll, round: 2, who: Spike, purpose: attack, target: 7}
- {event: roll, round: 3, who: Spike, purpose: attack, target: 9}
- {event: roll, round: 4, who: Spike, purpose: attack, target: 11}
- {event: closed, round: 4, who: Mei}
- {event: reached, round: 5, who: Mei}
- {event: roll, round: 6, who: Spike, purpose: attack, target: 14}
