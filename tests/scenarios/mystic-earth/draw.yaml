# Nobody is hurt when time is up.
ruleset: mystic-earth
room: {rounds: 1}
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
expect:
- {event: fighter, who: Mei, status: drawn}
- {event: fighter, who: Thug, status: drawn}
