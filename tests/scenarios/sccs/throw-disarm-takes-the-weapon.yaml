# Net 4 keeps the knife, and the 2 left stage Light to Moderate.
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
  wields: knife
rounds:
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 6, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: throw Thug with disarm, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 4, 4, 1, 1]}
    Thug: {initiative: 1, fall: [1], body: [1, 1]}
expect:
- {event: took, who: Mei, thing: knife}
- {event: damage, who: Thug, level: moderate}
