# Gaunt has lost less than three quarters, so Alex needs her plain First Aid, 5 + 4. An 8 wakes him,
# and with nobody left to fight it heals 2 as well.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {first aid: capable}
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 10
  conditions: [unconscious]
rounds:
- orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 8}
expect:
- {event: roll, who: Alex, purpose: aid, target: 9, success: true}
- {event: revived, who: Alex, against: Gaunt}
- {event: fighter, who: Gaunt, hp: 12, status: fighting}
