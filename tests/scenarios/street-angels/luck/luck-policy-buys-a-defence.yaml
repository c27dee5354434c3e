# The thug passes by 7 and Mei by 0. Beating him by one costs 8.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  policies: {luck: [defence]}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: defend, Thug: attack Mei}
  rolls:
    Mei: {defense: 17}
    Thug: {attack: 3}
expect:
- {event: attack, who: Thug, result: blocked, bought: true}
- {event: fighter, who: Mei, hp: 20, luck: 7}
