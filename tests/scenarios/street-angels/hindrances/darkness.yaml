# In the dark Mei attacks at 15 - 4 and defends at 15 + 2 - 4.
room: {dark: true}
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
- orders: {Mei: defend, Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: attack, target: 11}
- {event: roll, who: Mei, purpose: defense, target: 13}
- {event: roll, who: Thug, purpose: attack, target: 6}
