# 2 for the grab and 4 for the counterstrike. Thug escapes, and then loses his next manoeuvre.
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
rounds:
- orders: {Mei: grab Thug with counterstrike, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 5, 5, 5, 5]}
    Thug: {initiative: 1}
- orders: {Mei: wait, Thug: escape}
  rolls:
    Mei: {initiative: 6, hold: [2, 1, 1, 1]}
    Thug: {initiative: 1, escape: [4, 1, 1, 1]}
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
expect:
- {event: attack, round: 1, who: Mei, paid: {grab: 2, counterstrike: 4}}
- {event: escaped, round: 2, who: Thug}
- {event: stopped, round: 3, who: Thug}
never:
- {event: attack, who: Thug}
