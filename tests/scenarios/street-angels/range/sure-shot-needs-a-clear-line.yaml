# In the dark even a shotgun at Point Blank is rolled for: 10 + 6 - 4.
room: {dark: true}
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {shotguns: capable}
  wields: shotgun
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: shoot Ox}
  rolls:
    Chad: {attack: 13}
expect:
- {event: roll, who: Chad, purpose: attack, target: 12}
- {event: attack, who: Chad, result: miss}
