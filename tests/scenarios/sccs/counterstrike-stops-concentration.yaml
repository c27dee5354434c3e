# Concentrate is a manoeuvre too, and 3 successes stop it.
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
- orders: {Mei: attack Thug with counterstrike, Thug: concentrate}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 4, 1, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: stopped, who: Thug}
never:
- {event: concentrated, who: Thug}
