# Mei's kicks wound as weapons do, and her punches do not. A kick and a punch of 7 each leave only 7
# that count. The second kick makes 14, and Ox bleeds.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, critical damage: familiar}
  style: hard
  critical: [simple kick]
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: simple kick Ox}
  rolls:
    Mei: {attack: 5, damage: 20}
- orders: {Mei: simple strike Ox}
  rolls:
    Mei: {attack: 5, damage: 20}
- orders: {Mei: simple kick Ox}
  rolls:
    Mei: {attack: 5, damage: 20}
expect:
- {event: bleeding, round: 3, who: Ox}
- {event: fighter, who: Ox, hp: 29}
never:
- {event: bleeding, round: 2, who: Ox}
