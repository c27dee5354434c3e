# A 10 does half of each Max: 5 for a knife, 6 for a chain, and 9 for a sword, a spear or a polearm.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: knife
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: chain
- name: Frazier
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: sword
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  wields: spear
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  wields: polearm
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: attack Thug, Alex: attack Thug}
  rolls:
    Chad: {attack: 2, damage: 10}
    Alex: {attack: 2, damage: 10}
- orders: {Frazier: attack Punk, Mei: attack Ox, Gaunt: attack Ox}
  rolls:
    Frazier: {attack: 2, damage: 10}
    Mei: {attack: 2, damage: 10}
    Gaunt: {attack: 2, damage: 10}
expect:
- {event: damage, who: Thug, amount: 5, by: Chad}
- {event: damage, who: Thug, amount: 6, by: Alex}
- {event: damage, who: Punk, amount: 9, by: Frazier}
- {event: damage, who: Ox, amount: 9, by: Mei}
- {event: damage, who: Ox, amount: 9, by: Gaunt}
