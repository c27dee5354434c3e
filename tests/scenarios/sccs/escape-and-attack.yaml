# Winning by 5 pays the 3, and the 2 left stage Moderate to Serious, at Strength 4.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: wait, Thug: grab Mei}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1, attack: [5, 5, 1]}
- orders: {Mei: escape with escape and attack, Thug: wait}
  rolls:
    Mei: {initiative: 6, escape: [4, 4, 4, 4, 4, 1, 1, 1]}
    Thug: {initiative: 1, hold: [1, 1], body: [1, 1]}
expect:
- {event: escaped, who: Mei, paid: {escape-and-attack: 3}, left: 2}
- {event: struck-back, who: Mei, against: Thug}
- {event: damage, who: Thug, power: 4, level: serious}
