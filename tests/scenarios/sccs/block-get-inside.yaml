# Winning by 3 - 1 pays for a staff's 2, which takes Thug from 4 - 2 to 4 + 2.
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
- orders: {Mei: block with get inside, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [4, 4, 4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [2, 1, 1]}
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [2, 2, 1]}
expect:
- {event: got-inside, who: Mei, against: Thug}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 6}
