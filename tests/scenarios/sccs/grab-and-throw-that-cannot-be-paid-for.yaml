# Net 3 is short of 4, and with no hold there is no throw to fall back on.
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
- orders: {Mei: throw Thug with grab and throw, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 6, 6, 1, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: attack, who: Mei, result: miss, dropped: [grab-and-throw]}
never:
- {event: fighter, who: Thug, conditions: [prone]}
