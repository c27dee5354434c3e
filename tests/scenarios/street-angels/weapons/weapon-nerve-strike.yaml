# It has no penalties: 5 + 1 and 14 + 1. It does the least damage, and the thug fails 7 x 2.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, stick package: professional}
  style: hard
  wields: stick
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: nerve strike Thug}
  rolls:
    Lin: {initiative: 5, attack: 15}
    Thug: {stun: 15}
expect:
- {event: roll, who: Lin, purpose: initiative, total: 6}
- {event: roll, who: Lin, purpose: attack, target: 15}
- {event: damage, who: Thug, amount: 1}
- {event: roll, who: Thug, purpose: stun, target: 14}
- {event: fighter, who: Thug, conditions: [stunned]}
