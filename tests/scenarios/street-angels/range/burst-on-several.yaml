# At Medium range each of three is rolled for at 10 - 2, and the damage is not multiplied.
range: medium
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
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Goon
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders:
    Chad: burst Thug, Punk, Goon
  rolls:
    Chad: {attack: [8, 9, 4], damage: [10, 2]}
expect:
- {event: roll, who: Chad, purpose: attack, target: 8, against: Thug}
- {event: damage, who: Thug, amount: 7}
- {event: attack, who: Chad, result: miss, against: Punk}
- {event: damage, who: Goon, amount: 2}
