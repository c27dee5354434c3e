# The answer may be a throw: 15 - 2 - 4 = 9.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: counter simple throw, Thug: attack Mei}
  rolls:
    Mei: {defense: 5, attack: 9, damage: 11}
    Thug: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: attack, target: 9}
- {event: fighter, who: Thug, conditions: [prone]}
