# Mei had the Initiative and waited. She loses the contest, by 0 to 7, and is hit first.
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
    Mei: {initiative: 9, contest: 14, attack: 20}
    Thug: {initiative: 3, contest: 3, attack: 5, damage: 11}
expect:
- {event: attack, who: Thug, result: hit, tied: false}
- {event: attack, who: Mei, tied: true}
