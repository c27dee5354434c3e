# The opening blow is free, so Gaunt's friend does nothing in that round either. Only the victim is
# slow in the next.
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stealth: capable}
  conditions: [hidden]
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: ambush Gaunt, Mei: attack Spike}
  rolls:
    Spike: {stealth: 5, attack: 20}
    Gaunt: {notice: 9}
- rolls:
    Mei: {initiative: 6}
    Gaunt: {initiative: 6}
expect:
- {event: roll, round: 2, who: Gaunt, purpose: initiative, total: 4}
- {event: roll, round: 2, who: Mei, purpose: initiative, total: 6}
never:
- {event: attack, who: Mei}
