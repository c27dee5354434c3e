# The punk has 10 + 2 from the side only while the thug is still fighting in front.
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
  hp: 6
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: attack Thug, Thug: attack Gaunt, Punk: attack Gaunt}
  rolls:
    Gaunt: {initiative: 1, attack: 9, damage: 11}
    Thug: {initiative: 9, attack: 20}
    Punk: {initiative: 8, attack: 20}
- orders: {Punk: attack Gaunt}
  rolls:
    Punk: {attack: 20}
expect:
- {event: roll, round: 1, who: Punk, purpose: attack, target: 12}
- {event: roll, round: 2, who: Punk, purpose: attack, target: 10}
