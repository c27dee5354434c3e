# Mei's 4 ranks make a 3 into 7, which beats the thug's 6. It is rolled afresh each round.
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
- orders: {Mei: wait}
  rolls: {Mei: {initiative: 3}, Thug: {initiative: 6}}
- orders: {Mei: wait}
  rolls: {Mei: {initiative: 1}, Thug: {initiative: 6}}
expect:
- {event: roll, round: 1, who: Mei, purpose: initiative, total: 7}
- {event: roll, round: 1, who: Thug, purpose: initiative, total: 6}
- {event: waited, round: 1, turn: 1, who: Mei}
- {event: waited, round: 2, turn: 1, who: Thug}
