# Net 1 is short of 2, so the throw ends the hold.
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
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: throw Thug with takedown, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, fall: [1], body: [1, 1]}
expect:
- {event: attack, round: 2, who: Mei, dropped: [takedown]}
- {event: fighter, who: Thug, conditions: [prone]}
never:
- {event: fighter, who: Thug, conditions: [taken-down]}
