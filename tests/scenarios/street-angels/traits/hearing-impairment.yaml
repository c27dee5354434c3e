# Mei notices an ambush on 5 - 1, and fights in the dark at 15 - 5.
room: {dark: true}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [hearing impairment]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  conditions: [hidden]
rounds:
- orders: {Thug: ambush Mei}
  rolls:
    Thug: {stealth: 19, attack: 20}
    Mei: {notice: 2}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: notice, target: 4}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 10}
