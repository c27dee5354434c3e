# Fists do not stop at -9 for someone who is out already. It takes the order to finish, which has 15
# + 2 against a downed foe.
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
  hp: -5
rounds:
- orders: {Mei: attack Thug}
- orders: {Mei: finish Thug}
  rolls:
    Mei: {attack: 17, damage: 11}
expect:
- {event: refused, round: 1, who: Mei}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 17}
- {event: dead, round: 2, who: Thug}
- {event: fighter, who: Thug, hp: -10}
