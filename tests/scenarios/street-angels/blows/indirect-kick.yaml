# Initiative 6 - 2, a target of 16 + 2, and the usual 3 + 1.
fighters:
- name: Alex
  side: angels
  stats: {strength: 4, coordination: 8, health: 6, intellect: 5}
  skills: {martial arts: professional}
  style: soft
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Alex: indirect kick Thug}
  rolls:
    Alex: {initiative: 6, attack: 18, damage: 11}
expect:
- {event: roll, round: 1, who: Alex, purpose: initiative, total: 4}
- {event: roll, round: 1, who: Alex, purpose: attack, target: 18}
- {event: damage, round: 1, who: Thug, amount: 4}
