# Four targets are each rolled for at 10 + 2, and damage is normal.
range: medium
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
- name: Goon
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Lout
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders:
    Chad: shoot Thug, Punk, Goon, Lout
  rolls:
    Chad: {attack: [12, 13, 13, 5], damage: [10, 20]}
expect:
- {event: roll, who: Chad, purpose: attack, target: 12}
- {event: damage, who: Thug, amount: 5}
- {event: attack, who: Chad, result: miss, against: Punk}
- {event: damage, who: Lout, amount: 10}
