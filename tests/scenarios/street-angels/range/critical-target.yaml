# It is 18 + 2 - 4, and does the star's full 6 with no roll. The thug fails 5 x 2, and is out on 20
# Hit Points.
range: short
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, shuriken: expert}
  style: hard
  wields: shuriken
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: critical target Thug}
  rolls:
    Lin: {attack: 16}
    Thug: {shock: 11}
expect:
- {event: roll, who: Lin, purpose: attack, target: 16}
- {event: roll, who: Thug, purpose: shock, target: 10}
- {event: fighter, who: Thug, hp: 20, conditions: [unconscious]}
never:
- {event: roll, who: Lin, purpose: damage}
