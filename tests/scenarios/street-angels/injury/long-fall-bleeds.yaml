# The shove is 15 - 4. From 26 feet a 9 does 12, which counts as a weapon's.
room: {height: 26}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: shove Ox}
  rolls:
    Mei: {attack: 11, damage: 9}
expect:
- {event: roll, who: Mei, purpose: attack, target: 11}
- {event: damage, who: Ox, amount: 12, max: 26}
- {event: fighter, who: Ox, conditions: [prone, bleeding]}
