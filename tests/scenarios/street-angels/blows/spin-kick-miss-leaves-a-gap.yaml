# The kick's target answers on 11 - 1 + 1, once. The punk has only his flank: 10 + 2.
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
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: spin kick Thug, Thug: attack Gaunt, Punk: attack Gaunt}
  rolls:
    Gaunt: {initiative: 9, attack: 15}
    Thug: {initiative: 2, attack: 20}
    Punk: {initiative: 5, attack: 20}
- orders: {Gaunt: attack Thug, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 1, attack: 20}
    Thug: {initiative: 9, attack: 20}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 11}
- {event: roll, round: 1, who: Punk, purpose: attack, target: 12}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 10}
