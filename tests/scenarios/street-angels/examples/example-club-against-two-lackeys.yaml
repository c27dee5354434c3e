# All three roll 6, and the club makes Chad's a 7. His 6 damage drops the hurt thug before the thug
# can swing.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stick: capable}
  wields: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 7
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: attack Thug, Thug: attack Chad, Punk: attack Chad}
  rolls:
    Chad: {initiative: 6, attack: 5, damage: 10}
    Thug: {initiative: 6}
    Punk: {initiative: 6, attack: 20}
expect:
- {event: roll, round: 1, who: Chad, purpose: initiative, total: 7}
- {event: roll, round: 1, who: Thug, purpose: initiative, total: 6}
- {event: roll, round: 1, who: Punk, purpose: initiative, total: 6}
- {event: fighter, who: Thug, hp: 1, conditions: [unconscious]}
never:
- {event: attack, who: Thug}
