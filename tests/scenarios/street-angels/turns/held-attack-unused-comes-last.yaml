# The thug never moves, so Mei strikes after everyone. By then Gaunt's slow punch has dropped him.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 6
rounds:
- orders: {Mei: hold attack Thug, Gaunt: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 10}
    Gaunt: {initiative: 1, attack: 5, damage: 11}
expect:
- {event: too-late, who: Mei, against: Thug}
never:
- {event: attack, who: Mei}
