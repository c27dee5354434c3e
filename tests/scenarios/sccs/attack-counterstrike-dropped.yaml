# Net 2 is short of 3, so it stages the wound to Serious, and Thug attacks.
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
- orders: {Mei: attack Thug with counterstrike, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 1, 1, 1, 1], defense: [1, 1, 1, 1, 2, 2]}
    Thug: {initiative: 1, defense: [2, 1, 1], body: [1, 1], attack: [2, 2, 1]}
expect:
- {event: attack, who: Mei, result: hit, dropped: [counterstrike], left: 2}
- {event: damage, who: Thug, level: serious}
- {event: attack, who: Thug}
