# A rifle's 19 calls for no test. Its 20 calls for 10 x 2 - 4, and the thug who fails can only move
# in the next round.
range: medium
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: rifle
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: shoot Ox}
  rolls:
    Chad: {attack: 2, damage: 14}
- orders: {Chad: shoot Thug}
  rolls:
    Chad: {attack: 2, damage: 15}
    Thug: {shock: 17}
- orders: {Thug: defend}
expect:
- {event: damage, who: Ox, amount: 19}
- {event: damage, who: Thug, amount: 20}
- {event: roll, who: Thug, purpose: shock, target: 16}
- {event: refused, round: 3, who: Thug}
never:
- {event: roll, who: Ox, purpose: shock}
