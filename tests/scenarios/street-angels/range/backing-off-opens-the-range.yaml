# Spike takes the thug's swing as he goes. Then he shoots from Short range, at 10 + 2.
fighters:
- name: Spike
  side: crew
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable}
  wields: handgun
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Spike: back off, Thug: attack Spike}
  rolls:
    Spike: {initiative: 9}
    Thug: {initiative: 1, attack: 20}
- orders: {Spike: shoot Thug}
  rolls:
    Spike: {attack: 20}
expect:
- {event: attack, round: 1, who: Thug}
- {event: backed-off, round: 1, who: Spike}
- {event: roll, round: 2, who: Spike, purpose: attack, target: 12}
