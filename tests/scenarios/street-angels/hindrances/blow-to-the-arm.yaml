# It is 15 - 4. Five points put the arm out of use for good, so the thug has 11 - 1 - 1 two rounds
# on.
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
- orders: {Mei: attack Thug to the arm}
  rolls:
    Mei: {attack: 11, damage: 11}
- orders: {Mei: wait}
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: attack, target: 11}
- {event: condition, round: 1, who: Thug, condition: arm_hurt}
- {event: roll, round: 3, who: Thug, purpose: attack, target: 9}
