# A 20 is 5 over Mei's 15, and 5 Luck turns it into a hit.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug with luck}
  rolls:
    Mei: {attack: 20, damage: 11}
expect:
- {event: attack, who: Mei, result: hit}
- {event: fighter, who: Mei, luck: 10}
