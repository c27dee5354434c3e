# 8 ranks take the whole of 1 + 6, and heal nothing with what is over.
ruleset: mystic-earth
fighters:
- name: Monk
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: professional}
  pronouns: he
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Thug: punch}
  rolls: {Thug: {attack: 5, damage: 1}}
expect:
- {event: damage, who: Monk, amount: 0, absorbed: 7, hp: 40}
