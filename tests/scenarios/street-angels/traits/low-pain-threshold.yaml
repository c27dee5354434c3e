# The point comes off Health before it is doubled: (5 - 1) x 2.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 6
  traits: [low pain threshold]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 5, damage: 2}
    Mei: {shock: 9}
expect:
- {event: roll, who: Mei, purpose: shock, target: 8}
- {event: fighter, who: Mei, conditions: [unconscious]}
