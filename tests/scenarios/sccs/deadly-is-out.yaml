# Net 4 is two steps from Moderate, and fills all 10 boxes.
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
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 4, 4, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: damage, who: Thug, level: deadly, amount: 10, hp: 0}
- {event: unconscious, who: Thug}
