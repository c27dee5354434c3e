# Staying awake is 8 + 2 after so much at once, and 10 + 2 when worn down. The test against being
# staggered is a plain 10 - 4.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: rifle
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  traits: [strong will]
rounds:
- orders: {Chad: shoot Thug}
  rolls:
    Chad: {attack: 2, damage: 15}
    Thug: {shock: [6, 10, 12]}
expect:
- {event: damage, who: Thug, amount: 20}
- {event: roll, who: Thug, purpose: shock, target: 6, cause: a huge blow}
- {event: roll, who: Thug, purpose: shock, target: 10, cause: so much at once}
- {event: roll, who: Thug, purpose: shock, target: 12, cause: worn down}
- {event: fighter, who: Thug, status: fighting}
