# It is 10 + 2 at Short range, for a normal 7.
range: short
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {submachine guns: capable}
  wields: submachine gun
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: shoot Thug}
  rolls:
    Chad: {attack: 12, damage: 10}
expect:
- {event: roll, who: Chad, purpose: attack, target: 12}
- {event: damage, who: Thug, amount: 7}
