# Gaunt's Spin Kick misses at the same instant as the thug swings, on 10. The gap is still there
# when the thug goes first in round 2, on 10 + 1.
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
- orders: {Gaunt: spin kick Thug, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 6, contest: 2, attack: 19}
    Thug: {initiative: 5, contest: 20, attack: 19}
- orders: {Gaunt: attack Thug, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 1, attack: 19}
    Thug: {initiative: 9, attack: 19}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 10}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 11}
