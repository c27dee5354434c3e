# Mei misses by 2, and her policy pays the least spend unasked.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  policies: {luck: [attack]}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 17, damage: 11}
expect:
- {event: attack, who: Mei, result: hit, bought: true}
- {event: fighter, who: Mei, luck: 10}
