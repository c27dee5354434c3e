# The roll is a 2, which could not have done less. The five points are gone all the same.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  policies: {luck: [damage]}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 5, damage: 2}
expect:
- {event: fighter, who: Mei, hp: 19, luck: 10}
