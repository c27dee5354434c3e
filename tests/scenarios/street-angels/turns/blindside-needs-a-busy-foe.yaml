# The thug is facing Mei, so she cannot get behind him.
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
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {attack: 20}
    Thug: {attack: 20}
- orders: {Mei: ambush Thug}
expect:
- {event: refused, round: 2, who: Mei}
