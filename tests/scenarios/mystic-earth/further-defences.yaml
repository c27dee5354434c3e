# As on the street, Mei's 11 + 1 is 1 less against the second blow of a round.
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
- name: Punk
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Mei: defend, Thug: punch, Punk: punch}
  rolls:
    Mei: {defense: [5, 5]}
    Thug: {initiative: 9, attack: 10}
    Punk: {initiative: 2, attack: 10}
expect:
- {event: roll, purpose: defense, against: Thug, target: 12}
- {event: roll, purpose: defense, against: Punk, target: 11}
