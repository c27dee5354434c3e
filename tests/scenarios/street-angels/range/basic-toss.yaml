# A star is 14 + 2 at Short range, with nothing for being armed. An 11 on Max 6 is 4.
range: short
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, shuriken: professional}
  style: hard
  wields: shuriken
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: basic toss Thug}
  rolls:
    Lin: {initiative: 5, attack: 16, damage: 11}
expect:
- {event: roll, who: Lin, purpose: initiative, total: 5}
- {event: roll, who: Lin, purpose: attack, target: 16}
- {event: damage, who: Thug, amount: 4}
