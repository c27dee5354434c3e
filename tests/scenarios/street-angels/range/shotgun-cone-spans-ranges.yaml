# The thug is at Short range, 10 + 4 for double damage. The punk behind him is at Medium, 10 + 2 for
# normal.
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
rounds:
- orders: {Thug: close Chad}
- orders:
    Chad: shoot Thug, Punk
  rolls:
    Chad: {attack: [5, 5], damage: [10, 10]}
expect:
- {event: roll, who: Chad, purpose: attack, target: 14, against: Thug}
- {event: roll, who: Chad, purpose: attack, target: 12, against: Punk}
- {event: damage, who: Thug, amount: 10}
- {event: damage, who: Punk, amount: 5}
