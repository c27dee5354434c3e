# Spread over two, a burst is 10 - 6 at Very Long range, 10 - 4 at Long, 10 at Short and 10 + 2 at
# Point Blank.
range: very long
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
rounds:
- orders:
    Chad: burst Thug, Punk
  rolls:
    Chad: {attack: [20, 20]}
- orders: {Chad: close Thug}
- orders:
    Chad: burst Thug, Punk
  rolls:
    Chad: {attack: [20, 20]}
- orders: {Chad: close Thug}
- orders: {Chad: close Thug}
- orders:
    Chad: burst Thug, Punk
  rolls:
    Chad: {attack: [20, 20]}
- orders: {Chad: close Thug}
- orders:
    Chad: burst Thug, Punk
  rolls:
    Chad: {attack: [20, 20]}
expect:
- {event: roll, round: 1, who: Chad, purpose: attack, target: 4}
- {event: roll, round: 3, who: Chad, purpose: attack, target: 6}
- {event: roll, round: 6, who: Chad, purpose: attack, target: 10}
- {event: roll, round: 8, who: Chad, purpose: attack, target: 12}
