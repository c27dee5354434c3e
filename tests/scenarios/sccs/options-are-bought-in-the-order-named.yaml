# Net 4 pays 3 for the counterstrike, which leaves too few for the disarm's 3, but 1 for getting
# inside.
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
  wields: knife
rounds:
- orders: {Mei: "attack Thug with counterstrike, disarm, get inside", Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 5, 5, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: attack, who: Mei, paid: {counterstrike: 3, get-inside: 1}, dropped: [disarm], left: 0}
- {event: damage, who: Thug, level: moderate}
