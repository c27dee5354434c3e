# Initiative is 5 - 1 + 1, and the damage a normal 7. Off balance, the thug has 6 - 1, and Lin 14 +
# 1 + 1 against him.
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
- orders: {Lin: heavy strike Thug}
  rolls:
    Lin: {initiative: 5, attack: 15, damage: 10}
- orders: {Lin: attack Thug}
  rolls:
    Lin: {attack: 20}
    Thug: {initiative: 6}
expect:
- {event: roll, round: 1, who: Lin, purpose: initiative, total: 5}
- {event: damage, who: Thug, amount: 7}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 5}
- {event: roll, round: 2, who: Lin, purpose: attack, target: 16}
