# A wound of 13 does not bleed, and the shock test is 8 + 2.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: sword
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  traits: [regeneration]
rounds:
- orders: {Chad: attack Thug}
  rolls:
    Chad: {attack: 2, damage: 14}
    Thug: {shock: 10}
expect:
- {event: damage, who: Thug, amount: 13}
- {event: roll, who: Thug, purpose: shock, target: 10}
never:
- {event: bleeding, who: Thug}
