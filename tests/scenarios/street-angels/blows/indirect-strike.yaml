# Slower and surer: Initiative 6 - 2, a target of 15 + 2, and the usual 4 + 1.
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
- orders: {Gaunt: indirect strike Thug}
  rolls:
    Gaunt: {initiative: 6, attack: 17, damage: 11}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: initiative, total: 4}
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 17}
- {event: damage, round: 1, who: Thug, amount: 5}
