# On the ground, Gaunt's block comes down to untrained Dodge: 7 + 2 for his level. The thug has 11
# - 1 + 2, and is not slowed by losing.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [prone]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: defend hard block, Thug: attack Gaunt}
  rolls:
    Gaunt: {defense: 3}
    Thug: {attack: 12}
- orders: {Thug: wait}
  rolls:
    Thug: {initiative: 7}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: defense, target: 9}
- {event: roll, round: 1, who: Thug, purpose: attack, target: 12}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 7}
- {event: fighter, who: Gaunt, hp: 20}
