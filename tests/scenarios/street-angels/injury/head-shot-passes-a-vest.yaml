# It is 10 - 4, and does all 9. Riot gear has a helmet, and still takes off 3.
range: medium
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable}
  wields: handgun
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  wears: vest
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  wears: riot gear
rounds:
- orders: {Chad: shoot Thug to the head}
  rolls:
    Chad: {attack: 6, damage: 10}
- orders: {Chad: shoot Punk to the head}
  rolls:
    Chad: {attack: 6, damage: 10}
expect:
- {event: roll, who: Chad, purpose: attack, target: 6}
- {event: damage, who: Thug, amount: 9}
- {event: damage, who: Punk, amount: 6}
