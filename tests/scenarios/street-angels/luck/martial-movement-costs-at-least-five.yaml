# The thug passes 10 by nothing, so 1 would do. Mei pays 5.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, martial movement: capable}
  style: hard
  policies: {luck: [movement]}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Mei}
  rolls:
    Mei: {movement: 5}
    Thug: {attack: 10}
expect:
- {event: attack, who: Thug, result: miss}
- {event: fighter, who: Mei, hp: 20, luck: 10}
