# After the second round, and not the first, Mei's 40 of 40 beats the thug's 40 of 48.
ruleset: mystic-earth
room: {rounds: 2}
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
- orders: {Mei: punch}
  rolls: {Mei: {attack: 5, damage: 1}}
- orders: {Mei: wait}
expect:
- {event: outpointed, round: 2, who: Thug}
- {event: fighter, who: Mei, status: fighting}
