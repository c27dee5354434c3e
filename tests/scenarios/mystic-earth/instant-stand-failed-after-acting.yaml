# Mei has had her turn when 12 fails against 11, so it is the next round that she loses.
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
  rolls:
    Mei: {initiative: 10, attack: 12, stand: 12}
    Thug: {initiative: 1, attack: 5, damage: 10}
- orders: {Mei: punch}
expect:
- {event: refused, round: 2, who: Mei}
- {event: stood, round: 2, who: Mei}
never:
- {event: stood, round: 1}
