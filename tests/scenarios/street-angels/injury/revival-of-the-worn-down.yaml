# Gaunt has lost exactly three quarters, so it is 9 - 2. An 8 fails, and a 7 wakes him. With the
# fight still on, it heals nothing.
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
  hp: 5
  conditions: [unconscious]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 8}
- orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 7}
expect:
- {event: roll, round: 1, who: Alex, purpose: aid, target: 7}
- {event: botched, round: 1, who: Alex}
- {event: revived, round: 2, who: Alex}
- {event: fighter, who: Gaunt, hp: 5, status: fighting}
