# A Familiar loses only his one point: 6 + 1 - 1, and + 1 for the club.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stick: familiar}
  wields: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: attack Thug offhand}
  rolls:
    Chad: {attack: 20}
expect:
- {event: roll, who: Chad, purpose: attack, target: 7}
