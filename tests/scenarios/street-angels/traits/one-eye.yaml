# Mei notices on 5 - 1, defends at 15 + 2 - 1 and attacks at 15 - 1.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [one eye]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  conditions: [hidden]
rounds:
- orders: {Thug: ambush Mei, Mei: defend}
  rolls:
    Thug: {stealth: 19, attack: 20}
    Mei: {notice: 2}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: notice, target: 4}
- {event: roll, who: Mei, purpose: defense, target: 16}
- {event: roll, who: Mei, purpose: attack, target: 14}
