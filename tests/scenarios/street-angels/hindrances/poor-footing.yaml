# Mei attacks at 15 - 2, and the thug dodges at 5 - 2.
room: {poor footing: true}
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
- orders: {Mei: attack Thug, Thug: defend}
  rolls:
    Mei: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: attack, target: 13}
- {event: roll, who: Thug, purpose: defense, target: 3}
