# At 8 of 20 Mei is down to 40 percent, and leaves in place of her attack. At 9 she fought on.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 9
  policies: {wimpy: 40}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {attack: 20}
    Thug: {attack: 5, damage: 2}
- orders: {Mei: attack Thug}
expect:
- {event: attack, round: 1, who: Mei}
- {event: wimpy, round: 2, who: Mei}
- {event: disengaged, round: 2, who: Mei}
never:
- {event: attack, round: 2, who: Mei}
