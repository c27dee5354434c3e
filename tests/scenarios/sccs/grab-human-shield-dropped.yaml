# The 3 left after the grab are short of 4, so Rat gets through.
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
- name: Rat
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: grab Thug with human shield, Thug: wait, Rat: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 5, 5, 5, 1], defense: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
    Rat: {initiative: 1, attack: [2, 2, 1]}
expect:
- {event: attack, who: Mei, dropped: [human-shield]}
- {event: attack, who: Rat, against: Mei}
