# The thug begins on 2 x 4. He is out when 1 + 2 + 5 leaves none, and his punch never comes.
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
  hp: 4
rounds:
- orders: {Mei: punch, Thug: punch}
  rolls: {Mei: {initiative: 10, attack: 5, damage: 1}, Thug: {initiative: 1}}
expect:
- {event: damage, who: Thug, hp: 0}
- {event: unconscious, who: Thug}
never:
- {event: floored}
- {event: attack, who: Thug}
