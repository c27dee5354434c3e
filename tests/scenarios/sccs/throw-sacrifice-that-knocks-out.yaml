# The 4 left after its cost stage Moderate to Deadly. Mei has gone down with him all the same.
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
    Mei: {initiative: 6, attack: [6, 6, 6, 6, 6, 6]}
    Thug: {initiative: 1, fall: [1], body: [1, 1]}
expect:
- {event: unconscious, who: Thug}
- {event: fighter, who: Mei, conditions: [prone]}
