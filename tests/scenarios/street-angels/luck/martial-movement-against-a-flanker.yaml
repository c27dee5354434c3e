# Against a foe whom she is not facing it is 11 - 6. Mei fails, pays nothing and is hit.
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
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei, Punk: attack Mei}
  rolls:
    Mei: {movement: 6, attack: 20}
    Thug: {attack: 20}
    Punk: {attack: 10, damage: 11}
expect:
- {event: roll, who: Mei, purpose: movement, target: 5, against: Punk}
- {event: fighter, who: Mei, hp: 16, luck: 15}
