# Riot gear has them, so the TN is 3.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
  wears: riot gear
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: block, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [3, 3, 2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: roll, who: Mei, purpose: defense, target: 3, successes: 2}
