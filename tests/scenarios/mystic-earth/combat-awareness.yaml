# A rating of 5 + 8 is worth 1, on top of Speed: 3 + 4 + 1.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable, combat awareness: professional}
  pronouns: she
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Mei: wait}
  rolls: {Mei: {initiative: 3}}
expect:
- {event: roll, who: Mei, purpose: initiative, total: 8}
