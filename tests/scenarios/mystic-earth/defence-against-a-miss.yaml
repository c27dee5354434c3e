# A blow that misses needs no defence.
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
- orders: {Mei: punch, Monk: defend}
  rolls: {Mei: {attack: 11}}
expect:
- {event: attack, result: miss}
- {event: guarded, who: Monk}
never:
- {event: roll, purpose: defense}
