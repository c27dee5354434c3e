# 1d10 + 2 + H/10, with an H of 60: 3 + 2 + 6.
ruleset: mystic-earth
fighters:
- name: Thug
  side: angels
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
- name: Punk
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: kick}
  rolls: {Thug: {attack: 5, damage: 3}}
expect:
- {event: damage, who: Punk, amount: 11}
