# Mei waits for the thug's turn. Coordination settles it, 14 - 5 against 10 - 9, so she hits first.
# As in any tie, his blow still comes.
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
- orders: {Mei: hold attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 9, contest: 5, attack: 5, damage: 11}
    Thug: {initiative: 3, contest: 9, attack: 20}
expect:
- {event: roll, who: Mei, purpose: contest, target: 14}
- {event: roll, who: Thug, purpose: contest, target: 10}
- {event: attack, who: Mei, result: hit, tied: false}
- {event: attack, who: Thug, tied: true}
