# The TN stays at 6. One success is a plain throw, Light at 3, and Mei stays up.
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
- orders: {Mei: throw Thug with sacrifice, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 5, 5, 1, 1, 1]}
    Thug: {initiative: 1, fall: [1], body: [1, 1]}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 6}
- {event: attack, round: 2, who: Mei, dropped: [sacrifice]}
- {event: damage, who: Thug, power: 3, level: light}
never:
- {event: fighter, who: Mei, conditions: [prone]}
