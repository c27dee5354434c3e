# Mei needs 11 + 2 while the thug is down. Her 10 + 2 + 5 cannot floor him again.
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
  conditions: [prone]
rounds:
- orders: {Mei: punch}
  rolls: {Mei: {initiative: 10, attack: 13, damage: 10}, Thug: {initiative: 1}}
expect:
- {event: roll, purpose: attack, target: 13, success: true}
- {event: stood, who: Thug}
never:
- {event: floored}
