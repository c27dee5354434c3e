# A punch of 5 does 4 through leather or a vest, and 2 through riot gear.
fighters:
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  wears: leather
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  wears: vest
- name: Goon
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  wears: riot gear
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 5, damage: 11}
- orders: {Mei: attack Punk}
  rolls:
    Mei: {attack: 5, damage: 11}
- orders: {Mei: attack Goon}
  rolls:
    Mei: {attack: 5, damage: 11}
expect:
- {event: damage, who: Thug, amount: 4}
- {event: damage, who: Punk, amount: 4}
- {event: damage, who: Goon, amount: 2}
