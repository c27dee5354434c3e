# A roll of 2 is lifted to half of Max 6, then 3 + 1 + 1 = 5. Initiative is 1 lower in this round
# and the next, and no longer.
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
- orders: {Gaunt: jump kick Thug}
  rolls:
    Gaunt: {initiative: 6, attack: 15, damage: 2}
- orders: {Gaunt: wait}
  rolls:
    Gaunt: {initiative: 6}
- orders: {Gaunt: wait}
  rolls:
    Gaunt: {initiative: 6}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 15}
- {event: damage, round: 1, who: Thug, amount: 5}
- {event: roll, round: 1, who: Gaunt, purpose: initiative, total: 5}
- {event: roll, round: 2, who: Gaunt, purpose: initiative, total: 5}
- {event: roll, round: 3, who: Gaunt, purpose: initiative, total: 6}
