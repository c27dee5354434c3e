# Net 6 would be three steps from Moderate. Body's 2 successes bring Deadly down to Serious.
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
    Mei: {initiative: 6, attack: [4, 4, 4, 4, 4, 4]}
    Thug: {initiative: 1, body: [4, 4]}
expect:
- {event: damage, who: Thug, staged: deadly, level: serious}
