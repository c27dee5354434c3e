# With no hold it is at 5 + 1, and costs 4.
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
    Mei: {initiative: 6, attack: [6, 6, 6, 6, 1, 1]}
    Thug: {initiative: 1, fall: [1], body: [1, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 6}
- {event: attack, who: Mei, paid: {grab-and-throw: 4}, left: 0}
- {event: fighter, who: Thug, conditions: [prone], hp: 9}
