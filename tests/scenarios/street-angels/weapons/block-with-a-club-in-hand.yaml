# An empty-hand defence is 15 + 2 - 2, and + 1 for being armed.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  wields: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: defend hard block, Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: defense, target: 16}
