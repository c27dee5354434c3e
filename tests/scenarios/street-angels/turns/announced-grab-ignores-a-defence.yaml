# The bear hug is 11 + 2 - 1 for the guard, and no defence is rolled. It does 4 + 3 and floors Mei.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  techniques: [bear hug]
rounds:
- orders:
    Thug: wait; next bear hug Mei
- orders: {Thug: bear hug Mei, Mei: defend}
  rolls:
    Thug: {attack: 12, damage: 11}
expect:
- {event: roll, round: 2, who: Thug, purpose: attack, target: 12}
- {event: fighter, who: Mei, hp: 13, conditions: [prone]}
never:
- {event: roll, who: Mei, purpose: defense}
