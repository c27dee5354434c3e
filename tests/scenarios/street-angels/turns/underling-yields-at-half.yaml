# An underling fights on with 14 of his 26, and gives up at the end of the round that leaves him
# 13.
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
  hp: 19
  tactics: underling
rounds:
- orders: {Gaunt: attack Thug, Thug: wait}
  rolls:
    Gaunt: {attack: 5, damage: 11}
- orders: {Gaunt: nerve strike Thug, Thug: wait}
  rolls:
    Gaunt: {attack: 5}
    Thug: {stun: 5}
expect:
- {event: yielded, round: 2, who: Thug}
- {event: fighter, who: Thug, hp: 13}
