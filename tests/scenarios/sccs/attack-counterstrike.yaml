# Net 4 - 1 = 3 pays for it. Thug still blocks, loses the attack, and has the next round's.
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
    Mei: {initiative: 6, attack: [4, 4, 4, 4, 1, 1]}
    Thug: {initiative: 1, defense: [4, 1, 1], body: [1, 1]}
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [2, 2, 1]}
expect:
- {event: attack, who: Mei, paid: {counterstrike: 3}, left: 0}
- {event: countered, who: Mei, against: Thug}
- {event: stopped, round: 1, who: Thug}
- {event: attack, round: 2, who: Thug}
never:
- {event: attack, round: 1, who: Thug}
