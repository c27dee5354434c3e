# It goes by the Spears skill, 10 + 2, and a 10 on Max 18 is 9.
range: short
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {spears: capable}
  wields: spear
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: throw Thug}
  rolls:
    Chad: {attack: 12, damage: 10}
expect:
- {event: roll, who: Chad, purpose: attack, target: 12}
- {event: damage, who: Thug, amount: 9}
