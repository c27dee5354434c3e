# With 4 Luck, Mei can neither buy a miss by one nor soften a blow.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  luck: 4
  policies: {luck: [damage]}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug with luck, Thug: attack Mei}
  rolls:
    Mei: {attack: 16}
    Thug: {attack: 5, damage: 16}
expect:
- {event: attack, who: Mei, result: miss}
- {event: fighter, who: Mei, hp: 15, luck: 4}
