# At 5, and it costs 2. It does no damage, and makes the holder's next attack 4 - 1.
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
    Mei: {initiative: 6, attack: [5, 5, 4, 4, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [3, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: roll, round: 1, who: Mei, purpose: attack, target: 5, successes: 2}
- {event: attack, round: 1, who: Mei, result: hit, paid: {grab: 2}}
- {event: held, who: Mei, against: Thug}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 3}
- {event: fighter, who: Thug, conditions: [grabbed]}
never:
- {event: damage, round: 1, who: Thug}
