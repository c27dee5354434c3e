# Toughness takes 2 off every blow.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 6}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  traits: [toughness]
rounds:
- orders: {Gaunt: simple strike Thug, Thug: wait}
  rolls:
    Gaunt: {initiative: 6, attack: 9, damage: 11}
    Thug: {initiative: 1}
expect:
- {event: fighter, who: Thug, hp: 23}
