# Three foes make it 15 - 3. The one roll of 12 hits two, and misses the judoka, whose guard makes
# it 11.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Judoka
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
rounds:
- orders: {Gaunt: "multiple strike Thug, Punk, Judoka"}
  rolls:
    Gaunt: {attack: 12, damage: [11, 11]}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, against: Punk, target: 12, success: true}
- {event: roll, round: 1, who: Gaunt, purpose: attack, against: Judoka, target: 11, success: false}
- {event: fighter, who: Thug, hp: 21}
- {event: fighter, who: Punk, hp: 21}
- {event: fighter, who: Judoka, hp: 20}
