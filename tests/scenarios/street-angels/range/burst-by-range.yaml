# At one target a burst is 10 - 2 at Very Long range, 10 at Long and 10 + 2 at Medium.
range: very long
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {submachine guns: capable}
  wields: submachine gun
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: burst Ox}
  rolls:
    Chad: {attack: 20}
- orders: {Ox: close Chad}
- orders: {Chad: burst Ox}
  rolls:
    Chad: {attack: 20}
- orders: {Ox: close Chad}
- orders: {Chad: burst Ox}
  rolls:
    Chad: {attack: 20}
expect:
- {event: roll, round: 1, who: Chad, purpose: attack, target: 8}
- {event: roll, round: 3, who: Chad, purpose: attack, target: 10}
- {event: roll, round: 5, who: Chad, purpose: attack, target: 12}
