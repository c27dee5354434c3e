# Thug has already attacked, so the manoeuvre that is lost is the next round's. The block is not.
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
    Mei: {initiative: 1, attack: [4, 4, 4, 1, 1, 1], defense: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 6, attack: [2, 2, 1], defense: [2, 1, 1], body: [1, 1]}
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [2, 1, 1]}
expect:
- {event: attack, round: 1, who: Thug}
- {event: roll, round: 2, who: Thug, purpose: defense}
- {event: stopped, round: 2, who: Thug}
never:
- {event: attack, round: 2, who: Thug}
