# In a cramped place there is no contest, and the flanker has his 11 - 1 + 2.
room: {cramped: true}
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
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug manoeuvring, Thug: attack Mei, Punk: attack Mei}
  rolls:
    Mei: {attack: 20}
    Thug: {attack: 20}
    Punk: {attack: 20}
expect:
- {event: roll, who: Punk, purpose: attack, target: 12}
never:
- {event: roll, who: Mei, purpose: manoeuvre}
