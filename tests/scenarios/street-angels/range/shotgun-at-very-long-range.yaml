# It is 10 - 2, and again one die: a 7 on Max 10 is 4.
range: very long
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {shotguns: capable}
  wields: shotgun
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: shoot Thug}
  rolls:
    Chad: {attack: 8, damage: 7}
expect:
- {event: roll, who: Chad, purpose: attack, target: 8}
- {event: damage, who: Thug, amount: 4}
