# The thug has bought the hit, so Mei cannot spend against him: the 16 does its full 5.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  policies: {luck: [damage]}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Mei with luck}
  rolls:
    Thug: {attack: 12, damage: 16}
expect:
- {event: fighter, who: Thug, luck: 10}
- {event: fighter, who: Mei, hp: 15, luck: 15}
