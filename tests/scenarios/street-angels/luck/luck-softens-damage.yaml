# Five Luck takes the damage roll from 16 to 11, and so the damage from 5 to 4.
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
- orders: {Thug: attack Mei, Mei: wait}
  rolls:
    Thug: {attack: 5, damage: 16}
expect:
- {event: luck, who: Mei, amount: 5}
- {event: fighter, who: Mei, hp: 16, luck: 10}
