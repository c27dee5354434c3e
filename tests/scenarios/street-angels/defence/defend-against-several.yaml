# Each contest after the first costs 1 more: 17, 16, 15. The next round starts afresh.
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
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Goon
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: defend, Thug: attack Gaunt, Punk: attack Gaunt, Goon: attack Gaunt}
  rolls:
    Gaunt: {initiative: 1, defense: [2, 3, 4]}
    Thug: {initiative: 9, attack: 19}
    Punk: {initiative: 8, attack: 19}
    Goon: {initiative: 7, attack: 19}
- orders: {Gaunt: defend, Goon: attack Gaunt}
  rolls:
    Gaunt: {defense: 5}
    Goon: {attack: 19}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: defense, against: Thug, target: 17}
- {event: roll, round: 1, who: Gaunt, purpose: defense, against: Punk, target: 16}
- {event: roll, round: 1, who: Gaunt, purpose: defense, against: Goon, target: 15}
- {event: roll, round: 2, who: Gaunt, purpose: defense, target: 17}
