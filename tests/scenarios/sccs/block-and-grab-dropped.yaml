# Winning by 4 - 1 is short of 4, and the block stands.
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
- orders: {Mei: block with block and grab, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, defense: [4, 4, 4, 4, 1, 1, 1, 1]}
    Thug: {initiative: 1, attack: [4, 1, 1]}
expect:
- {event: attack, who: Thug, result: blocked}
never:
- {event: held, who: Mei}
