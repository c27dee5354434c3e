# The defence made on the spur is a Hard Block, so the thug's next Initiative is 7 - 2.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  policies: {react: always, react with: hard block}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 1, defense: 5}
    Thug: {initiative: 9, attack: 8}
- rolls:
    Thug: {initiative: 7}
expect:
- {event: attack, who: Thug, result: blocked, defence: hard block}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 5}
