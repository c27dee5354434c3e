# The package's rating serves for the plain blow: 14 + 1 against bare hands. A 10 on Max 14 is 7.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, staff package: professional}
  style: hard
  wields: staff
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: basic strike Thug}
  rolls:
    Lin: {attack: 15, damage: 10}
expect:
- {event: roll, who: Lin, purpose: attack, target: 15}
- {event: damage, who: Thug, amount: 7}
