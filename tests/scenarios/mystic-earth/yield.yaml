# The thug gives up before the faster Mei can strike.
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
- orders: {Mei: punch, Thug: yield}
  rolls: {Mei: {initiative: 10}, Thug: {initiative: 1}}
expect:
- {event: yielded, who: Thug}
- {event: fighter, who: Thug, hp: 48, status: yielded}
never:
- {event: attack}
