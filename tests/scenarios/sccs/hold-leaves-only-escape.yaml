# Thug is grabbed before his turn and loses the attack. The next round's is refused.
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
- orders: {Mei: grab Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1, defense: [2, 1, 1]}
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
expect:
- {event: refused, round: 2, who: Thug}
never:
- {event: attack, who: Thug}
