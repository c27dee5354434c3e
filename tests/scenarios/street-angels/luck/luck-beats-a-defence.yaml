# The thug passes by 1 and Gaunt by 7. Getting one ahead costs the thug 7.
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
- orders: {Gaunt: defend, Thug: attack Gaunt with luck}
  rolls:
    Gaunt: {defense: 10}
    Thug: {attack: 9, damage: 11}
expect:
- {event: fighter, who: Thug, luck: 8}
- {event: fighter, who: Gaunt, hp: 16}
