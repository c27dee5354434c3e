# All three have 6. Mei has the best Coordination, and of the other two the thug came first.
ruleset: mystic-earth
fighters:
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
- name: Punk
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
rounds:
- orders: {Mei: wait}
  rolls: {Thug: {initiative: 6}, Punk: {initiative: 6}, Mei: {initiative: 2}}
expect:
- {event: waited, turn: 1, who: Mei}
- {event: waited, turn: 2, who: Thug}
- {event: waited, turn: 3, who: Punk}
