# 1 + 2 + 5 floors the thug, who gets no roll and loses his punch.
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
  rolls: {Mei: {initiative: 10, attack: 5, damage: 1}, Thug: {initiative: 1}}
expect:
- {event: floored, who: Thug}
- {event: stood, who: Thug}
never:
- {event: roll, purpose: stand}
- {event: attack, who: Thug}
