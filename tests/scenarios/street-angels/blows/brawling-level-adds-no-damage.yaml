# Only Martial Arts adds to damage. An Expert brawler's 11 does the table's 4.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: expert}
rounds:
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 9, damage: 11}
expect:
- {event: damage, round: 1, who: Gaunt, amount: 4}
