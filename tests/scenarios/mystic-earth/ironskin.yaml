# Mei's 4 ranks absorb 4 of each blow, not of each round: 3 + 6 - 4, twice, from 2 x 20.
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
- name: Punk
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: punch, Punk: punch}
  rolls: {Thug: {attack: 5, damage: 3}, Punk: {attack: 5, damage: 3}}
expect:
- {event: damage, by: Thug, amount: 5, absorbed: 4, absorber: Ironskin}
- {event: fighter, who: Mei, hp: 30}
