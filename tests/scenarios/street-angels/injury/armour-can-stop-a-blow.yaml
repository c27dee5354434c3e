# Two points do not get through 3 of armour. With no damage there is no shock test, even on 3 Hit
# Points.
fighters:
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 3
  wears: riot gear
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 5, damage: 2}
expect:
- {event: damage, who: Thug, amount: 0}
never:
- {event: roll, who: Thug, purpose: shock}
