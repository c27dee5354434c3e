# Mei's foe is down, and Gaunt is fighting the only other. Helping a friend is a plain 5 x 2, which
# she passes.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [combat paralysis]
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 2
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: wait, Gaunt: attack Punk, Punk: attack Gaunt}
  rolls:
    Mei: {nerve: 5}
    Gaunt: {attack: 20}
    Punk: {attack: 20}
- orders: {Mei: attack Thug, Gaunt: attack Punk, Punk: attack Gaunt}
  rolls:
    Mei: {attack: 5, damage: 11, nerve: 8}
    Gaunt: {attack: 20}
    Punk: {attack: 20}
expect:
- {event: roll, round: 2, who: Mei, purpose: nerve, target: 10}
never:
- {event: condition, who: Mei, condition: frozen}
