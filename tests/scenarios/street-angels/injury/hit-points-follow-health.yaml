# Strength 5 is multiplied by 2.5 at Health 3, by 3 at 4, by 3.5 at 7 and by 4 at 10. Round up and
# add the Health: 16, 19, 25 and 30.
fighters:
- name: Thug
  side: a
  stats: {strength: 5, coordination: 5, health: 3, intellect: 5}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 5, coordination: 5, health: 4, intellect: 5}
  skills: {brawling: capable}
- name: Goon
  side: gang
  stats: {strength: 5, coordination: 5, health: 7, intellect: 5}
  skills: {brawling: capable}
- name: Lout
  side: gang
  stats: {strength: 5, coordination: 5, health: 10, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: wait}
expect:
- {event: fighter, who: Thug, hp: 16}
- {event: fighter, who: Punk, hp: 19}
- {event: fighter, who: Goon, hp: 25}
- {event: fighter, who: Lout, hp: 30}
