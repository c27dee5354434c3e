# The knife is 10 + 2, and does 5. Then the thug has it.
range: short
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knives: capable}
  wields: knife
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Alex: throw Thug}
  rolls:
    Alex: {attack: 12, damage: 10}
- orders: {Thug: wield knife}
expect:
- {event: roll, who: Alex, purpose: attack, target: 12}
- {event: damage, who: Thug, amount: 5}
- {event: fighter, who: Alex, wields: []}
- {event: fighter, who: Thug, wields: [knife]}
