# With neither skill, the thug's bare Brawling of Strength 6 is better than his Coordination of 5.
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
  skills: {}
  pronouns: he
rounds:
- orders: {Thug: punch}
  rolls: {Thug: {attack: 7}}
expect:
- {event: roll, purpose: attack, basis: Brawling, target: 6, success: false}
