# 7 of 20 Hit Points is 3.5 of 10 Vitality, rounded up.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  hp: 7
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
rounds:
- orders: {Kaylia: wait}
expect:
- {event: fighter, who: Kaylia, hp: 4}
