# At Medium range a gun has +2 Initiative, and a round of aiming gives +2.
range: medium
fighters:
- name: Spike
  side: crew
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable, submachine guns: capable, shotguns: capable}
  wields: handgun
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Spike: aim Thug, Thug: wait}
  rolls:
    Spike: {initiative: 5}
    Thug: {initiative: 1}
- orders: {Spike: shoot Thug, Thug: wait}
  rolls:
    Spike: {initiative: 5, attack: 13}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 2, who: Spike, purpose: initiative, total: 7}
- {event: roll, round: 2, who: Spike, purpose: attack, target: 12, success: false}
