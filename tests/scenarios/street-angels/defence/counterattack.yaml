# Mei defends at 15 + 2 - 2 and answers the failed blow at 15 - 4, for 4 + 1.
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
- orders: {Mei: counter, Thug: attack Mei}
  rolls:
    Mei: {defense: 5, attack: 11, damage: 11}
    Thug: {attack: 8}
expect:
- {event: roll, who: Mei, purpose: defense, target: 15}
- {event: roll, who: Mei, purpose: attack, target: 11}
- {event: attack, who: Mei, result: hit, counter: true}
- {event: damage, who: Thug, amount: 5}
