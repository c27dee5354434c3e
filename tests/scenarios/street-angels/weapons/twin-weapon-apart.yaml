# One sai attacks at 14 - 2 + 1. The other defends at 14 - 2 - 4 for the off hand + 3 + 1. The
# pair's +2 on Initiative is lost.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, sai: professional}
  style: hard
  wields: [sai, sai]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: twin Thug, Thug: attack Lin}
  rolls:
    Lin: {initiative: 5, attack: 13, damage: 10, defense: 5}
    Thug: {initiative: 1, attack: 8}
expect:
- {event: roll, who: Lin, purpose: initiative, total: 6}
- {event: roll, who: Lin, purpose: attack, target: 13}
- {event: roll, who: Lin, purpose: defense, target: 12}
- {event: damage, who: Thug, amount: 5}
- {event: attack, who: Thug, result: blocked}
