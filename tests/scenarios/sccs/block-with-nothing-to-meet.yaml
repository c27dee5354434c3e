# Nobody attacks, so nothing is rolled.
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
- orders: {Mei: block, Thug: wait}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
expect:
- {event: guarded, who: Mei}
never:
- {event: roll, who: Mei, purpose: defense}
