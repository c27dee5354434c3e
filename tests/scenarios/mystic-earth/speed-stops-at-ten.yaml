# An expert's bonus of 12 is 10 ranks: 1 + 10.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: expert}
  pronouns: she
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Mei: wait}
  rolls: {Mei: {initiative: 1}}
expect:
- {event: roll, who: Mei, purpose: initiative, total: 11}
