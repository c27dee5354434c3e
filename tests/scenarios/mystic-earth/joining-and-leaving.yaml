# The punk comes in and the thug goes, so a punch at nobody in particular is at the punk.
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
- orders: {Mei: punch}
  rolls: {Mei: {attack: 12}}
- joins:
  - name: Punk
    side: gang
    stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
    skills: {brawling: capable}
- leaves: [Thug]
- orders: {Mei: punch}
  rolls: {Mei: {attack: 12}}
expect:
- {event: joined, who: Punk, side: gang}
- {event: left, who: Thug}
- {event: attack, round: 2, against: Punk}
