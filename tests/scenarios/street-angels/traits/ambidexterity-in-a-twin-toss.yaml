# With no off hand, both stars go at 7 + 8, and +2 for Short range.
range: short
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: expert, shuriken: professional}
  style: hard
  traits: [ambidexterity]
  wields: shuriken
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
rounds:
- orders: {Lin: "twin toss Thug, Spike"}
  rolls:
    Lin: {attack: [18, 18]}
expect:
- {event: roll, who: Lin, purpose: attack, against: Thug, target: 17}
- {event: roll, who: Lin, purpose: attack, against: Spike, target: 17}
