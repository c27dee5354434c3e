# A roll of 2 would give 1, which is lifted to 3, half of Max 6. Only then come the technique's 2
# and the level's 1, so the thug goes from 26 to 20.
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
- orders: {Gaunt: hard strike Thug, Thug: wait}
  rolls:
    Gaunt: {initiative: 6, attack: 9, damage: 2}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 13}
- {event: fighter, who: Thug, hp: 20}
