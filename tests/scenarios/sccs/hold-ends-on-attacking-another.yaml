# Mei cannot go for Rat and keep hold of Thug.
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
- name: Rat
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: grab Thug, Thug: wait, Rat: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1}
    Rat: {initiative: 1}
- orders: {Mei: attack Rat, Thug: wait, Rat: wait}
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
    Rat: {initiative: 1}
expect:
- {event: released, round: 2, who: Mei, against: Thug}
never:
- {event: fighter, who: Thug, conditions: [grabbed]}
