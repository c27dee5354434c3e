# Gaunt needs 15 and rolls 17. Two points would do, but Luck is never spent in less than fives: 15
# - 5 = 10.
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
rounds:
- orders: {Gaunt: simple strike Thug with luck, Thug: wait}
  rolls:
    Gaunt: {initiative: 6, attack: 17, damage: 11}
    Thug: {initiative: 1}
expect:
- {event: fighter, who: Gaunt, luck: 10}
- {event: fighter, who: Thug, hp: 21}
