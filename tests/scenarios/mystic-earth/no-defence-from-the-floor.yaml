# Mei cannot defend while she is down, nor the thug stand while he is up.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
  conditions: [prone]
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Mei: defend, Thug: stand}
expect:
- {event: refused, who: Mei}
- {event: refused, who: Thug}
- {event: stood, who: Mei}
