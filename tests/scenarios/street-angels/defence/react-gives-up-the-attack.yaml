# The thug is faster, so Mei defends at 15 + 2 and loses her kick. Its -1 on Initiative stays.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  policies: {react: always}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: spin kick Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 3, defense: 5}
    Thug: {initiative: 9, attack: 8}
expect:
- {event: roll, who: Mei, purpose: initiative, total: 2}
- {event: reacted, who: Mei, against: Thug}
- {event: roll, who: Mei, purpose: defense, target: 17}
never:
- {event: attack, who: Mei}
