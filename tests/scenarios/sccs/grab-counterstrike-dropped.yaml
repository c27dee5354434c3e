# Of 5 successes the grab takes 2, and 3 are short of 4.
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
    Mei: {initiative: 6, attack: [5, 5, 5, 5, 5, 1]}
    Thug: {initiative: 1}
expect:
- {event: attack, who: Mei, result: hit, dropped: [counterstrike]}
- {event: held, who: Mei}
never:
- {event: countered, who: Mei}
