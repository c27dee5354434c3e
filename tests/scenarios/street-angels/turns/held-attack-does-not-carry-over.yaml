# The thug is still a band short when the round ends, and the held blow is lost.
range: medium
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
- orders: {Mei: hold attack Thug, Thug: close Mei}
  rolls:
    Mei: {initiative: 9}
    Thug: {initiative: 3}
- orders: {Thug: close Mei}
expect:
- {event: waited, round: 1, who: Mei}
- {event: reached, round: 2, who: Thug}
never:
- {event: attack, who: Mei}
