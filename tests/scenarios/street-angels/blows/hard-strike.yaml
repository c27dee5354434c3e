# Initiative is 6 - 1 and the target 15 - 2. A roll of 20 does 6 + 2 + 1.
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
rounds:
- orders: {Gaunt: hard strike Thug}
  rolls:
    Gaunt: {initiative: 6, attack: 13, damage: 20}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: initiative, total: 5}
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 13}
- {event: damage, round: 1, who: Thug, amount: 9}
