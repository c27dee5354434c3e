# The thug needs 10 and rolls 17, which costs 7. In round 2 he is 9 short with 8 left, so he pays
# nothing and misses.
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
- orders: {Thug: attack Gaunt with luck}
  rolls:
    Thug: {attack: 17, damage: 11}
- orders: {Thug: attack Gaunt with luck}
  rolls:
    Thug: {attack: 19}
expect:
- {event: luck, round: 1, who: Thug, amount: 7}
- {event: fighter, who: Thug, luck: 8}
- {event: fighter, who: Gaunt, hp: 16}
