# Winning by 1 is short of a staff's 2.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
  wields: staff
rounds:
- orders: {Mei: evade with get inside, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [6, 6, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [2, 1, 1]}
expect:
- {event: attack, who: Thug, result: blocked}
never:
- {event: got-inside, who: Mei}
