# A round of running takes the thug only half of a band.
range: short
fighters:
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  conditions: [staggered]
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Thug: close Mei}
expect:
- {event: lagged, round: 1, who: Thug}
never:
- {event: reached, who: Thug}
