# Mei notices an ambush on 9 - 4.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, notice: capable}
  style: hard
  traits: [vision impairment]
  conditions: [squinting]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  conditions: [hidden]
rounds:
- orders: {Thug: ambush Mei}
  rolls:
    Thug: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: notice, target: 5}
