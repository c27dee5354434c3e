# The same as a Simple Strike: Initiative 6, a target of 15, and 4 + 1 damage.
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
- orders: {Gaunt: simple kick Thug}
  rolls:
    Gaunt: {initiative: 6, attack: 15, damage: 11}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: initiative, total: 6}
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 15}
- {event: damage, round: 1, who: Thug, amount: 5}
