# Each misses the other by 1. Gaunt is the faster and pays his 5, which shuts the thug out for the
# round.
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
- orders: {Gaunt: attack Thug with luck, Thug: attack Gaunt with luck}
  rolls:
    Gaunt: {initiative: 9, attack: 16, damage: 11}
    Thug: {initiative: 1, attack: 11}
expect:
- {event: fighter, who: Gaunt, hp: 20, luck: 10}
- {event: fighter, who: Thug, hp: 21, luck: 15}
