# Mei's kick passes 11 - 2 - 1 by nothing, and the monk stops it. Being toppled allows the roll too.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
- name: Monk
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: professional}
  pronouns: he
rounds:
- orders: {Mei: kick, Monk: defend}
  rolls: {Mei: {attack: 8, stand: 11}, Monk: {defense: 10}}
expect:
- {event: toppled, who: Mei}
- {event: sprang-up, who: Mei}
never:
- {event: fighter, who: Mei, conditions: [prone]}
