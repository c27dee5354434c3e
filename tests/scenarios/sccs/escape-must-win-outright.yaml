# One success each leaves the hold on.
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
- orders: {Mei: escape, Thug: wait}
  rolls:
    Mei: {initiative: 6, escape: [4, 1, 1, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, hold: [4, 1]}
expect:
- {event: struggled, who: Mei}
- {event: fighter, who: Mei, conditions: [grabbed]}
