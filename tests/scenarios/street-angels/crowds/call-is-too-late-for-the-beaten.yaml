# The thug is out before help is due, so it never comes.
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
  hp: 2
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  role: reserve
rounds:
- orders: {Thug: call}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 5, damage: 11}
- orders: {Mei: wait}
expect:
- {event: called, round: 1, who: Thug}
- {event: fighter, who: Punk, status: waiting}
never:
- {event: arrived, who: Punk}
