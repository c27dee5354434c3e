# The faster gets the knife, and the other wastes the round.
room: {things: [knife]}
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
- orders: {Mei: wield knife, Thug: wield knife}
  rolls:
    Mei: {initiative: 9}
    Thug: {initiative: 1}
expect:
- {event: took, who: Mei}
- {event: foiled, who: Thug}
- {event: fighter, who: Thug, wields: []}
