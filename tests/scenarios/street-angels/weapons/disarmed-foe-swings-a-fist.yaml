# The thug has lost the knife by his turn, so he punches: 11 - 1 for Mei's guard.
fighters:
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  wields: knife
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Mei: wrest Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 9, attack: 5}
    Thug: {initiative: 1, attack: 20}
expect:
- {event: roll, who: Thug, purpose: attack, target: 10, technique: brawl}
