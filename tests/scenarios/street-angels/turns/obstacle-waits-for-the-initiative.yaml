# Knocked out before her turn, Mei never gets to the lock. Gaunt, whose hands are tied, cannot try it.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  hp: 2
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  conditions: [arms tied]
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- obstacles:
    Mei: &lock [{name: padlock, ways: {lockpicking: easy}}]
    Gaunt: *lock
  orders: {Mei: try padlock, Gaunt: try padlock, Thug: attack Mei}
  rolls:
    Mei: {initiative: 1}
    Thug: {initiative: 10, attack: 2}
expect:
- {event: unconscious, who: Mei}
- {event: refused, who: Gaunt}
never:
- {event: roll, purpose: task}
