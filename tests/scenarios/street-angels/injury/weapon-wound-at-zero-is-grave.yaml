# A cut of only 5 takes the thug to 0, so he bleeds and needs a surgeon. The same from a fist is
# just a knockout.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: knife
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 5
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  hp: 5
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Chad: attack Thug, Mei: attack Punk}
  rolls:
    Chad: {attack: 2, damage: 10}
    Mei: {attack: 5, damage: 11}
expect:
- {event: fighter, who: Thug, hp: 0, conditions: [bleeding, dying]}
- {event: fighter, who: Punk, hp: 0, conditions: [unconscious]}
never:
- {event: fighter, who: Punk, conditions: [dying]}
- {event: bleeding, who: Punk}
