# Mei fails 5 x 2, and then her Notice too.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [danger sense]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  conditions: [hidden]
rounds:
- orders: {Thug: ambush Mei}
  rolls:
    Thug: {stealth: 2, attack: 20}
    Mei: {hunch: 11, notice: 19}
expect:
- {event: ambushed, who: Mei}
