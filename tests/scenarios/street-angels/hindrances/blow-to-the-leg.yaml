# Four points are too few to lame the thug. Five do it, and he has 11 - 1 - 2.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug to the leg}
  rolls:
    Mei: {attack: 11, damage: 10}
- orders: {Mei: attack Thug to the leg}
  rolls:
    Mei: {attack: 11, damage: 11}
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
expect:
- {event: damage, round: 1, who: Thug, amount: 4}
- {event: condition, round: 2, who: Thug, condition: leg_hurt}
- {event: roll, round: 3, who: Thug, purpose: attack, target: 8}
never:
- {event: condition, round: 1, who: Thug, condition: leg_hurt}
