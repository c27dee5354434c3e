# Initiative is 5 - 1 + 1 for the weapon, and the blow 14 + 1 with no penalty. A 2 is raised to half
# of Max 14, and nothing is added.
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
- orders: {Lin: hard strike Thug}
  rolls:
    Lin: {initiative: 5, attack: 15, damage: 2}
expect:
- {event: roll, who: Lin, purpose: initiative, total: 5}
- {event: roll, who: Lin, purpose: attack, target: 15}
- {event: damage, who: Thug, amount: 7}
