# The TN is 6. Body has shrugged off the throw, so no wound adds to it.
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
- orders: {Mei: wait, Thug: grab Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [5, 5, 1]}
- orders: {Mei: wait, Thug: throw Mei with takedown}
  rolls:
    Mei: {initiative: 6, fall: [1], body: [2, 2, 1]}
    Thug: {initiative: 1, attack: [4, 4, 1]}
- orders: {Mei: escape, Thug: wait}
  rolls:
    Mei: {initiative: 6, escape: [6, 5, 5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1, hold: [1, 1]}
expect:
- {event: roll, round: 3, who: Mei, purpose: escape, target: 6, successes: 1}
