# Mei has the Initiative and passes 7 + 4. The blow is 15 + 2, and does half of Max 6 + 2 + 1. The
# thug fails 5 x 2 - 2 and falls, then fails 7 x 2 and is stunned.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, martial counter: capable}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: lure Thug}
  rolls:
    Mei: {initiative: 9, lure: 11, attack: 17, damage: 2}
    Thug: {initiative: 1, balance: 9, stun: 15}
expect:
- {event: roll, who: Mei, purpose: lure, target: 11}
- {event: lured, who: Mei}
- {event: roll, who: Mei, purpose: attack, target: 17}
- {event: damage, who: Thug, amount: 6}
- {event: roll, who: Thug, purpose: balance, target: 8}
- {event: floored, who: Thug}
- {event: roll, who: Thug, purpose: stun, target: 14}
- {event: fighter, who: Thug, conditions: [prone, stunned]}
