# With a sword in hand, `attack` is still a punch of 1 + 6, less Mei's 4.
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
  wields: sword
rounds:
- orders: {Thug: attack}
  rolls: {Thug: {attack: 5, damage: 1}}
expect:
- {event: attack, technique: punch}
- {event: damage, who: Mei, amount: 3}
