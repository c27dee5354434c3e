# Brawling is no defence. The thug has his bare Coordination of 5; the punk's Capable Dodge makes
# 9.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable, dodge: capable}
rounds:
- orders: {Gaunt: attack Thug, Thug: defend}
  rolls:
    Gaunt: {attack: 20}
- orders: {Gaunt: attack Punk, Punk: defend}
  rolls:
    Gaunt: {attack: 20}
expect:
- {event: roll, round: 1, who: Thug, purpose: defense, target: 5}
- {event: roll, round: 2, who: Punk, purpose: defense, target: 9}
