# At 5 - 1 + 2. It costs 2, does Moderate at skill 4 + 1, and floors both. The third success is 1 m.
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
- orders: {Mei: "throw Thug with sacrifice, distance 1", Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 6, 6, 1, 1, 1]}
    Thug: {initiative: 1, fall: [1], body: [1, 1]}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 6}
- {event: attack, round: 2, who: Mei, paid: {sacrifice: 2, distance: 1}}
- {event: damage, who: Thug, power: 5, level: moderate}
- {event: thrown, who: Thug, amount: 1}
- {event: fighter, who: Mei, conditions: [prone]}
- {event: fighter, who: Thug, conditions: [prone]}
