# 1d10 + H/10, with an H of 10 x Strength 6: 1 + 6. A brawler is not trained. He has 2 x 24 Hit
# Points.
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
- orders: {Thug: punch}
  rolls: {Thug: {attack: 5, damage: 1}}
expect:
- {event: damage, who: Punk, by: Thug, amount: 7, absorbed: 0, hp: 41}
