# The range moves one band a round, though both run.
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
- orders: {Mei: close Thug, Thug: close Mei}
  rolls:
    Mei: {initiative: 9}
    Thug: {initiative: 1}
- orders: {Mei: close Thug, Thug: close Mei}
  rolls:
    Mei: {initiative: 9}
    Thug: {initiative: 1}
expect:
- {event: closed, round: 1, who: Mei}
- {event: reached, round: 2, who: Mei}
never:
- {event: reached, round: 1}
