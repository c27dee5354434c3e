# A 10 on Max 18 is 9. The next shot has to wait for a round of loading.
range: medium
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {crossbows: capable}
  wields: crossbow
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: shoot Ox}
  rolls:
    Chad: {attack: 10, damage: 10}
- orders: {Chad: shoot Ox}
- orders: {Chad: load}
- orders: {Chad: shoot Ox}
  rolls:
    Chad: {attack: 20}
expect:
- {event: damage, round: 1, who: Ox, amount: 9}
- {event: refused, round: 2, who: Chad}
- {event: loaded, round: 3, who: Chad, thing: crossbow}
- {event: attack, round: 4, who: Chad}
