# Thug has no manoeuvre to lose in that turn, and attacks in the next.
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
- orders: {Mei: attack Thug with counterstrike, Thug: block}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 4, 1, 1, 1]}
    Thug: {initiative: 1, defense: [2, 1, 1, 1], body: [1, 1]}
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [2, 2, 1]}
expect:
- {event: countered, who: Mei}
- {event: attack, round: 2, who: Thug}
never:
- {event: stopped, who: Thug}
