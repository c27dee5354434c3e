# No die reaches 4. It is no tie, even with nobody defending.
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
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [3, 3, 3, 2, 2, 1]}
    Thug: {initiative: 1}
expect:
- {event: attack, who: Mei, result: miss}
never:
- {event: damage, who: Thug}
