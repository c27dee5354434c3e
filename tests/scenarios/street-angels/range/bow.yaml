# A bow is no gun, so it adds nothing to Initiative. It needs no loading, and a 10 on Max 14 is 7.
range: medium
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {bows: capable}
  wields: bow
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: shoot Ox}
  rolls:
    Chad: {initiative: 5, attack: 10, damage: 10}
- orders: {Chad: shoot Ox}
  rolls:
    Chad: {initiative: 5, attack: 10, damage: 10}
expect:
- {event: roll, round: 1, who: Chad, purpose: initiative, total: 5}
- {event: roll, who: Chad, purpose: attack, target: 10}
- {event: damage, round: 1, who: Ox, amount: 7}
- {event: damage, round: 2, who: Ox, amount: 7}
