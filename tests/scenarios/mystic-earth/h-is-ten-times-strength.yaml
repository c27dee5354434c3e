# Strength 9 is an H of 90, so the punch does 1 + 2 + 9.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 9, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Mei: punch}
  rolls: {Mei: {attack: 5, damage: 1}}
expect:
- {event: damage, who: Thug, amount: 12}
