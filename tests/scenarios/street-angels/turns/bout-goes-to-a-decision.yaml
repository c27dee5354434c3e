# After two rounds Mei has 16 of 20 and the thug 21 of 26. His is the larger share, though he lost
# more.
room: {rounds: 2}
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
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 5, damage: 11}
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 5, damage: 11}
expect:
- {event: outpointed, round: 2, who: Mei}
- {event: fighter, who: Thug, status: fighting}
never:
- {event: outpointed, round: 1}
