# Of 5 successes, 3 buy 1.5 m and 2 stage Light to Moderate. Thug's next attack is at 4 + 1, and 2
# for the wound.
ruleset: sccs
room: {friendly: true}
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
- orders: {Mei: throw Thug with distance 3, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 4, 4, 4, 1]}
    Thug: {initiative: 1, fall: [1], body: [1, 1]}
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [2, 2, 1]}
expect:
- {event: attack, round: 2, who: Mei, paid: {distance: 3}, left: 2}
- {event: thrown, who: Thug, amount: 1.5}
- {event: damage, who: Thug, level: moderate}
- {event: roll, round: 3, who: Thug, purpose: attack, target: 7}
