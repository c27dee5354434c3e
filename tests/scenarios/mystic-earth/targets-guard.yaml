# A professional's guard makes Mei's 11 into 10.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
- name: Monk
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: professional}
  pronouns: he
rounds:
- orders: {Mei: punch}
  rolls: {Mei: {attack: 11}}
expect:
- {event: roll, purpose: attack, base: 11, target: 10, success: false}
