# Mei cannot run from the ground, so she stands, and goes in the next round.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 8
  conditions: [prone]
  policies: {wimpy: 40}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug}
- orders: {Mei: attack Thug}
expect:
- {event: stood, round: 1, who: Mei}
- {event: disengaged, round: 2, who: Mei}
never:
- {event: attack, who: Mei}
