# At 5 - 1 for the hold. It does Light at skill 4, with nothing off for riot gear.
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
  wears: riot gear
rounds:
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: subdue Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1, body: [3, 3]}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 4}
- {event: roll, who: Thug, purpose: body, target: 4}
- {event: damage, who: Thug, power: 4, level: light}
- {event: fighter, who: Thug, conditions: [subdued]}
