# Initiative is 6 - 1 = 5, the target 15 - 1 = 14, and the damage 4 + 2 + 1 = 7.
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
- orders: {Gaunt: spin kick Thug, Thug: wait}
  rolls:
    Gaunt: {initiative: 6, attack: 9, damage: 11}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: initiative, total: 5}
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 14}
- {event: fighter, who: Thug, hp: 19}
