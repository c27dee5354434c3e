# Both pass by 5, which changes nothing.
fighters:
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Thug: attack Alex}
  rolls:
    Thug: {attack: 20}
- orders: {Mei: rescue Alex, Thug: attack Alex}
  rolls:
    Mei: {initiative: 9, rescue: 10}
    Thug: {initiative: 1, rescue: 6, attack: 20}
expect:
- {event: rebuffed, round: 2, who: Mei}
- {event: attack, round: 2, who: Thug, against: Alex}
