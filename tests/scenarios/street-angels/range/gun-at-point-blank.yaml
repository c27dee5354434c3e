# A gun at Point Blank: +1 Initiative, +4 to hit.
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
- orders: {Spike: shoot Thug, Thug: wait}
  rolls:
    Spike: {initiative: 6, attack: 19}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 1, who: Spike, purpose: initiative, total: 7}
- {event: roll, round: 1, who: Spike, purpose: attack, target: 14, success: false}
