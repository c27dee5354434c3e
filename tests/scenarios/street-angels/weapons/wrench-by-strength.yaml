# The thug has 7 x 2 and Chad 5 x 2. Equal margins change nothing, and then the thug wins by 4 to 3.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: wrench Chad}
  rolls:
    Thug: {tug: 10}
    Chad: {tug: 6}
- orders: {Thug: wrench Chad}
  rolls:
    Thug: {tug: 10}
    Chad: {tug: 7}
expect:
- {event: roll, who: Thug, purpose: tug, target: 14}
- {event: roll, who: Chad, purpose: tug, target: 10}
- {event: attack, round: 1, who: Thug, result: miss}
- {event: seized, round: 2, who: Chad, thing: club}
