# The monk's 1 + 2 + 5 finishes the thug, so Mei's kick at him becomes a punch at the punk.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
- name: Monk
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: professional}
  pronouns: he
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
  hp: 4
- name: Punk
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Monk: punch Thug, Mei: kick Thug}
  rolls: {Monk: {initiative: 10, attack: 5, damage: 1}, Mei: {initiative: 1, attack: 12}}
expect:
- {event: attack, who: Mei, against: Punk, technique: punch}
