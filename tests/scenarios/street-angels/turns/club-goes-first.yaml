# Armed against unarmed: +1 Initiative, +1 to hit, and -1 for the empty hand.
fighters:
- name: Chad
  side: angels
  stats: {strength: 6, coordination: 6, health: 6, intellect: 5}
  skills: {stick: capable}
  wields: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: attack Thug, Thug: attack Chad}
  rolls:
    Chad: {initiative: 6, attack: 19}
    Thug: {initiative: 6, attack: 19}
expect:
- {event: roll, round: 1, who: Chad, purpose: initiative, total: 7}
- {event: roll, round: 1, who: Thug, purpose: initiative, total: 6}
- {event: roll, round: 1, who: Chad, purpose: attack, target: 11}
- {event: roll, round: 1, who: Thug, purpose: attack, target: 10}
