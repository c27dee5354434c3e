# With nobody attacking him, the thug gets up with no test.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
  conditions: [prone]
rounds:
- orders: {Thug: stand}
expect:
- {event: stood, round: 1, who: Thug}
never:
- {event: roll, round: 1, who: Thug, purpose: stand}
- {event: fighter, who: Thug, conditions: [prone]}
