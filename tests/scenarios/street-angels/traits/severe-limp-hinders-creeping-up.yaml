# Any skill that needs walking is a level lower. Spike has ground to cross, so his Stealth is 14 -
# 4.
range: short
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stealth: professional}
  traits: [severe limp]
  conditions: [hidden]
rounds:
- orders: {Spike: ambush Mei}
  rolls:
    Spike: {stealth: 5, attack: 20}
    Mei: {notice: 19}
expect:
- {event: roll, who: Spike, purpose: stealth, target: 10}
