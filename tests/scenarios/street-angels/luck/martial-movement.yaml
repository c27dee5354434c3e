# The thug passes 10 by 6. Mei tests 11 - 2 and pays 7 to make it a miss, and she still attacks.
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
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 1, movement: 9, attack: 20}
    Thug: {initiative: 9, attack: 4}
expect:
- {event: roll, who: Mei, purpose: movement, target: 9}
- {event: attack, who: Thug, result: miss, bought: true}
- {event: attack, who: Mei}
- {event: fighter, who: Mei, hp: 20, luck: 8}
