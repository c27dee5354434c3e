# Riot gear takes 3 of 2 + 2 + 5.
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
  wears: riot gear
rounds:
- orders: {Mei: punch}
  rolls: {Mei: {attack: 5, damage: 2}}
expect:
- {event: damage, who: Thug, amount: 6, absorbed: 3}
