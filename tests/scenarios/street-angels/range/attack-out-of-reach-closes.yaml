# A punch at a foe two bands off is two rounds of running, and then the blow.
range: medium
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
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
expect:
- {event: closed, round: 1, who: Mei}
- {event: reached, round: 2, who: Mei}
- {event: attack, round: 3, who: Mei}
never:
- {event: attack, round: 2, who: Mei}
