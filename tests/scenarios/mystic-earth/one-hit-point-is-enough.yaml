# The monk begins on 2 x 1. After 3 + 6 - 8 he has 1, and fights on.
ruleset: mystic-earth
fighters:
- name: Monk
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: professional}
  pronouns: he
  hp: 1
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Thug: punch}
  rolls: {Thug: {attack: 5, damage: 3}}
expect:
- {event: fighter, who: Monk, hp: 1, status: fighting}
