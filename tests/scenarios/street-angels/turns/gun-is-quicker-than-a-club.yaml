# The gun has 5 + 2 at Short range and 5 + 1 at Point Blank. The club gains nothing against it.
range: short
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stick: capable}
  wields: club
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: handgun
rounds:
- orders: {Spike: shoot Chad, Chad: close Spike}
  rolls:
    Spike: {initiative: 5, attack: 20}
    Chad: {initiative: 1}
- orders: {Spike: shoot Chad, Chad: attack Spike}
  rolls:
    Spike: {initiative: 5, attack: 20}
    Chad: {initiative: 1, attack: 20}
expect:
- {event: roll, round: 1, who: Spike, purpose: initiative, total: 7}
- {event: roll, round: 2, who: Spike, purpose: initiative, total: 6}
- {event: roll, round: 2, who: Chad, purpose: initiative, total: 1}
