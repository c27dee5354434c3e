# With the holder doing nothing, it is at 4 against his 2 dice of skill at 4. Two successes beat
# one.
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
    Mei: {initiative: 6, escape: [4, 4, 3, 3, 1, 1, 1, 1]}
    Thug: {initiative: 1, hold: [4, 3]}
expect:
- {event: roll, round: 2, who: Mei, purpose: escape, target: 4}
- {event: roll, who: Thug, purpose: hold, dice: 2, pool: 0, target: 4}
- {event: holding, who: Thug, against: Mei}
- {event: escaped, who: Mei, net: 1}
never:
- {event: fighter, who: Mei, conditions: [grabbed]}
