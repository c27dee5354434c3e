# Club against knife is level, and so is gun against gun. Neither melee weapon gains on its 10 to
# hit.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stick: capable}
  wields: club
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knife: capable}
  wields: knife
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: handgun
- name: Boss
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: handgun
rounds:
- orders: {Chad: attack Spike, Spike: attack Chad, Alex: shoot Boss, Boss: shoot Alex}
  rolls:
    Chad: {initiative: 5, attack: 20}
    Spike: {initiative: 4, attack: 20}
    Alex: {initiative: 3, attack: 20}
    Boss: {initiative: 2, attack: 20}
expect:
- {event: roll, who: Chad, purpose: initiative, total: 5}
- {event: roll, who: Spike, purpose: initiative, total: 4}
- {event: roll, who: Alex, purpose: initiative, total: 3}
- {event: roll, who: Boss, purpose: initiative, total: 2}
- {event: roll, who: Chad, purpose: attack, target: 10}
- {event: roll, who: Spike, purpose: attack, target: 10}
