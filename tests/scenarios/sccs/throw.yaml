# At 5 - 1 for the hold. It does Light at skill 4 - 1, floors Thug, and ends the hold.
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
- orders: {Mei: throw Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, fall: [1], body: [1, 1]}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 4}
- {event: damage, who: Thug, power: 3, level: light, amount: 1}
- {event: fighter, who: Thug, conditions: [prone]}
never:
- {event: fighter, who: Thug, conditions: [grabbed]}
- {event: fighter, who: Mei, conditions: [prone]}
