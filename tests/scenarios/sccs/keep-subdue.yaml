# 2 and 1. The 2 left stage the throw to Moderate at Power 3, but the Subdue is an unstaged Light at
# 4.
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
- orders: {Mei: grab Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: subdue Thug with no damage, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 1, 1, 1, 1, 1]}
    Thug: {initiative: 1}
- orders: {Mei: "throw Thug with takedown, keep subdue", Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 4, 4, 4, 4, 1]}
    Thug: {initiative: 1, fall: [1], body: [1, 1, 1, 1]}
expect:
- {event: attack, round: 3, who: Mei, paid: {takedown: 2, keep-subdue: 1}, left: 2}
- {event: damage, who: Thug, power: 3, level: moderate}
- {event: damage, who: Thug, power: 4, level: light, stun: 4}
