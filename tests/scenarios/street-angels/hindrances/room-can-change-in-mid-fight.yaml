# The lights go out after the first round: 15, and then 15 - 4.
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
- room: {dark: true}
  orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
expect:
- {event: roll, round: 1, who: Mei, purpose: attack, target: 15}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 11}
