# 2 for the grab and 4 for the shield. Rat's attack is overtaken, and his next refused.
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
    Mei: {initiative: 6, attack: [5, 5, 5, 5, 5, 5]}
    Thug: {initiative: 1}
    Rat: {initiative: 1}
- orders: {Mei: wait, Thug: wait, Rat: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
    Rat: {initiative: 1}
expect:
- {event: attack, who: Mei, paid: {grab: 2, human-shield: 4}}
- {event: shielded, who: Mei, against: Thug}
- {event: refused, round: 2, who: Rat}
never:
- {event: attack, who: Rat}
