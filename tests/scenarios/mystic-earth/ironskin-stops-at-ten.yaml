# An expert's bonus of 12 absorbs 10 of 9 + 6.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: expert}
  pronouns: she
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Thug: punch}
  rolls: {Thug: {attack: 5, damage: 9}}
expect:
- {event: damage, who: Mei, amount: 5, absorbed: 10}
