# One roll of 13 serves for both foes at 15 - 2. Damage is rolled for each: 4 + 1 and 6 + 1.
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
rounds:
- orders: {Gaunt: "multiple strike Thug, Punk"}
  rolls:
    Gaunt: {attack: 13, damage: [11, 20]}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, against: Thug, roll: 13, target: 13}
- {event: roll, round: 1, who: Gaunt, purpose: attack, against: Punk, roll: 13, target: 13}
- {event: damage, round: 1, who: Thug, amount: 5}
- {event: damage, round: 1, who: Punk, amount: 7}
