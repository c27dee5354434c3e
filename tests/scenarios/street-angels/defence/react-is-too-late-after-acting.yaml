# Mei has struck already, so she cannot defend.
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
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 9, attack: 20}
    Thug: {initiative: 1, attack: 8, damage: 2}
expect:
- {event: attack, who: Thug, result: hit}
never:
- {event: roll, who: Mei, purpose: defense}
