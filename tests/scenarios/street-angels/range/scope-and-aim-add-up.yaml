# At Long range it is 10 - 2 + 2 + 2. A 10 on the rifle's Max 26 is 13.
range: long
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {rifles: capable}
  wields: scoped rifle
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: aim Ox}
- orders: {Chad: shoot Ox}
  rolls:
    Chad: {attack: 12, damage: 10}
expect:
- {event: roll, who: Chad, purpose: attack, target: 12}
- {event: damage, who: Ox, amount: 13}
