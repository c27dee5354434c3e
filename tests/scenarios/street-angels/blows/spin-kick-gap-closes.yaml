# The thug has swung before the kick misses, and Gaunt is first in round 2. So the thug has his
# plain 10.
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
    Gaunt: {initiative: 2, attack: 15}
    Thug: {initiative: 9, attack: 20}
- orders: {Gaunt: attack Thug, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 9, attack: 20}
    Thug: {initiative: 1, attack: 20}
expect:
- {event: roll, round: 2, who: Thug, purpose: attack, target: 10}
