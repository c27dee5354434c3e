# Mei passes 5 x 2 after one blow and fails after the next. Then she will not defend.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [bad temper]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 5, damage: 2}
    Mei: {nerve: 10}
- orders: {Mei: defend, Thug: attack Mei}
  rolls:
    Mei: {defense: 19, nerve: 11}
    Thug: {attack: 5, damage: 2}
- orders: {Mei: defend}
expect:
- {event: roll, round: 1, who: Mei, purpose: nerve, target: 10}
- {event: condition, round: 2, who: Mei, condition: enraged}
- {event: refused, round: 3, who: Mei}
