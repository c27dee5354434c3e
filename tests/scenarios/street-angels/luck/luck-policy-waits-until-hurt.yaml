# The policy starts at half Hit Points. Mei, on 11 of 20, keeps her Luck. Gaunt, on 10, spends his.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 11
  policies: {luck: [attack], luck below: 50}
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 10
  policies: {luck: [attack], luck below: 50}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug, Gaunt: attack Punk}
  rolls:
    Mei: {attack: 17}
    Gaunt: {attack: 17, damage: 2}
expect:
- {event: fighter, who: Mei, luck: 15}
- {event: fighter, who: Gaunt, luck: 10}
