# The thug's step gives him away: Mei notices on 5 + 2.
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
  traits: [slight limp]
  conditions: [hidden]
rounds:
- orders: {Thug: ambush Mei}
  rolls:
    Thug: {stealth: 5, attack: 20}
    Mei: {notice: 6}
expect:
- {event: roll, who: Mei, purpose: notice, target: 7}
- {event: spotted, who: Thug}
