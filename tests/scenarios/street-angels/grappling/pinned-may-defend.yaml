# Pinned, Gaunt cannot attack, but he defends on his usual 15 + 2.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [prone]
- name: Judoka
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
rounds:
- orders: {Judoka: ground fighting Gaunt}
  rolls:
    Judoka: {attack: 5}
- orders: {Gaunt: defend, Judoka: attack Gaunt}
  rolls:
    Gaunt: {defense: 5}
    Judoka: {attack: 19}
- orders: {Gaunt: attack Judoka, Judoka: wait}
expect:
- {event: roll, round: 2, who: Gaunt, purpose: defense, target: 17}
- {event: refused, round: 3, who: Gaunt}
