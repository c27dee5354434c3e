# The least and the greatest of martial artists both do 1 + 2 + 5.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: familiar}
  pronouns: she
- name: Monk
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert}
  pronouns: he
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Mei: punch, Monk: punch}
  rolls: {Mei: {attack: 5, damage: 1}, Monk: {attack: 5, damage: 1}}
expect:
- {event: damage, by: Mei, amount: 8}
- {event: damage, by: Monk, amount: 8}
