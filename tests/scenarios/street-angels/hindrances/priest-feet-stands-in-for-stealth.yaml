# Mei creeps up on 7 + 8, and not on her bare 7.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, priest feet: professional}
  style: hard
  conditions: [hidden]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: ambush Thug}
  rolls:
    Mei: {stealth: 12, attack: 20}
    Thug: {notice: 4}
expect:
- {event: roll, who: Mei, purpose: stealth, target: 15}
- {event: ambushed, who: Thug}
