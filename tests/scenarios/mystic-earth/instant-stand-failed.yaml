# 12 fails against 11, so Mei's turn goes on standing. She can punch in the next round.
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
rounds:
- orders: {Mei: punch, Thug: punch}
  rolls: {Mei: {initiative: 1, stand: 12}, Thug: {initiative: 10, attack: 5, damage: 10}}
- orders: {Mei: punch}
  rolls: {Mei: {attack: 12}}
expect:
- {event: stayed-down, round: 1, who: Mei}
- {event: stood, round: 1, who: Mei}
- {event: attack, round: 2, who: Mei}
never:
- {event: attack, round: 1, who: Mei}
