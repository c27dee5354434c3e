# Gaunt hits and then defends on the dice alone, and still has his 15.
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
rounds:
- orders: {Gaunt: attack Thug with luck}
  rolls:
    Gaunt: {attack: 15, damage: 11}
- orders: {Gaunt: defend with luck, Thug: attack Gaunt}
  rolls:
    Gaunt: {defense: 5}
    Thug: {attack: 9}
expect:
- {event: fighter, who: Gaunt, luck: 15, hp: 20}
- {event: fighter, who: Thug, hp: 21}
