# A haymaker cannot be thrown unannounced.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  techniques: [haymaker]
rounds:
- orders: {Thug: haymaker Mei}
expect:
- {event: refused, round: 1, who: Thug}
never:
- {event: attack, who: Thug}
