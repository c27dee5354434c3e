# Leather absorbs its own 1 of 1 + 6, and the monk's 8 ranks nothing.
ruleset: mystic-earth
fighters:
- name: Monk
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: professional}
  pronouns: he
  wears: leather
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Thug: punch}
  rolls: {Thug: {attack: 5, damage: 1}}
expect:
- {event: damage, who: Monk, amount: 6, absorbed: 1}
never:
- {event: damage, absorber: Ironskin}
