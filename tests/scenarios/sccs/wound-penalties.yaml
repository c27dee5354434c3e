# At 1, 4 and 7 boxes Thug's attack is at +1, +2 and +3. Body is at Power 4 throughout.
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
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1], defense: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [2, 1, 1], body: [4, 4], attack: [2, 2, 1]}
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1], defense: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [2, 1, 1], body: [1, 1], attack: [2, 2, 1]}
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1], defense: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [2, 1, 1], body: [1, 1], attack: [2, 2, 1]}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 5}
- {event: roll, round: 2, who: Thug, purpose: defense, target: 5}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 6}
- {event: roll, round: 3, who: Thug, purpose: attack, target: 7}
- {event: roll, round: 3, who: Thug, purpose: body, target: 4}
