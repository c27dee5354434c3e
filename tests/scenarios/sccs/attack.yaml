# An Attack is at 4, and one success does Moderate at Strength 4, which is 3 boxes of Stun.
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
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [4, 3, 3, 2, 1, 1]}
    Thug: {initiative: 1, body: [3, 1]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 4, successes: 1}
- {event: damage, who: Thug, power: 4, level: moderate, track: stun, amount: 3, hp: 7}
