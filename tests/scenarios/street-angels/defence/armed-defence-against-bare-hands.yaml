# Chad defends with the club at 10 + 1. The thug has 11 - 1.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stick: capable}
  wields: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: defend, Thug: attack Chad}
  rolls:
    Chad: {defense: 5}
    Thug: {attack: 5}
expect:
- {event: roll, who: Chad, purpose: defense, target: 11}
- {event: roll, who: Thug, purpose: attack, target: 10}
- {event: attack, who: Thug, result: blocked}
