# In a bout a sword of 18 stops at -9 as fists do, and draws no blood. Nobody may finish the loser.
room: {friendly: true}
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: sword
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 5
rounds:
- orders: {Chad: attack Thug}
  rolls:
    Chad: {attack: 2, damage: 20}
- orders: {Chad: finish Thug}
expect:
- {event: fighter, who: Thug, hp: -9, status: unconscious}
- {event: refused, round: 2, who: Chad}
never:
- {event: bleeding, who: Thug}
- {event: fighter, who: Thug, conditions: [dying]}
