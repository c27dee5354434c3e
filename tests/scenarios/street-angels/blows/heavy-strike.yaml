# Initiative is 6 - 1, and the blow does the usual 5. For one round the thug is unbalanced: 7 - 1
# on Initiative, and 15 + 1 to hit him.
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
- orders: {Gaunt: heavy strike Thug}
  rolls:
    Gaunt: {initiative: 6, attack: 15, damage: 11}
- orders: {Gaunt: attack Thug, Thug: wait}
  rolls:
    Gaunt: {attack: 20}
    Thug: {initiative: 7}
- orders: {Gaunt: attack Thug, Thug: wait}
  rolls:
    Gaunt: {attack: 20}
    Thug: {initiative: 7}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: initiative, total: 5}
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 15}
- {event: damage, round: 1, who: Thug, amount: 5}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 6}
- {event: roll, round: 2, who: Gaunt, purpose: attack, target: 16}
- {event: roll, round: 3, who: Thug, purpose: initiative, total: 7}
- {event: roll, round: 3, who: Gaunt, purpose: attack, target: 15}
