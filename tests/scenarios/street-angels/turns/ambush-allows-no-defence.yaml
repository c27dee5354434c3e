# Gaunt meant to defend, but never sees the blow.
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
rounds:
- orders: {Spike: ambush Gaunt, Gaunt: defend}
  rolls:
    Spike: {stealth: 5, attack: 5, damage: 2}
    Gaunt: {notice: 9}
expect:
- {event: attack, who: Spike, result: hit}
never:
- {event: roll, who: Gaunt, purpose: defense}
