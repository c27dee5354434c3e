# Lin defends at 14 + 3 + 1. The thug's next Initiative is 5 - 1, and being faster she has 14 + 1 +
# 1.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, staff package: professional}
  style: hard
  wields: staff
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: defend parry, Thug: attack Lin}
  rolls:
    Lin: {defense: 5}
    Thug: {attack: 8}
- orders: {Lin: attack Thug}
  rolls:
    Lin: {initiative: 9, attack: 20}
    Thug: {initiative: 5}
expect:
- {event: roll, who: Lin, purpose: defense, target: 18}
- {event: attack, who: Thug, result: blocked, defence: weapon parry}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 4}
- {event: roll, round: 2, who: Lin, purpose: attack, target: 16}
