# On the street Mei would give up her action to defend, and spend Luck. Here she takes 1 + 6 - 4.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
  policies: {react: always, luck: [defence, damage]}
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Mei: punch, Thug: punch}
  rolls: {Mei: {initiative: 1, attack: 12}, Thug: {initiative: 10, attack: 10, damage: 1}}
expect:
- {event: damage, who: Mei, amount: 3}
- {event: attack, who: Mei}
never:
- {event: roll, purpose: defense}
