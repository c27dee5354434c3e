# Mei has 2 x (3 x 5 + 5). The thug begins hurt, on 7 of 24, and so has 14 of 48.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
  hp: 7
rounds:
- orders: {Mei: wait}
expect:
- {event: fighter, who: Mei, hp: 40}
- {event: fighter, who: Thug, hp: 14}
