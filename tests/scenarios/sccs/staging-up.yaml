# Net 5 - 2 = 3 is one step, from Moderate to Serious, which is 6 boxes.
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
- orders: {Mei: attack Thug, Thug: block}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 4, 4, 4, 1]}
    Thug: {initiative: 1, defense: [4, 4, 1, 1], body: [1, 1]}
expect:
- {event: damage, who: Thug, staged: serious, amount: 6}
