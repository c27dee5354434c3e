# Two targets are each rolled for at 10 + 4, and take 5 x 2 and 2 x 2.
range: short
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
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders:
    Chad: shoot Thug, Punk
  rolls:
    Chad: {attack: [14, 14], damage: [10, 4]}
expect:
- {event: roll, who: Chad, purpose: attack, target: 14}
- {event: damage, who: Thug, amount: 10}
- {event: damage, who: Punk, amount: 4}
