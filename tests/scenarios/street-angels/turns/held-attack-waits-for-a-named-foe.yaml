# Mei holds her blow at the thug until the punk moves. The thug's 6 comes before that, and knocks
# her out from 5 Hit Points.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 5
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: hold attack Thug until Punk, Thug: attack Mei, Punk: attack Mei}
  rolls:
    Mei: {initiative: 9}
    Thug: {initiative: 6, attack: 5, damage: 11}
    Punk: {initiative: 2}
expect:
- {event: fighter, who: Mei, hp: 1, conditions: [unconscious]}
never:
- {event: attack, who: Mei}
