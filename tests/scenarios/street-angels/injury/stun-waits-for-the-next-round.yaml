# Stunned in round 1, the thug still swings on 11 - 1. In round 2 his defence is 5 - 4, but his
# Strength test is the whole 14.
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
- orders: {Gaunt: nerve strike Thug, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 9, attack: 5}
    Thug: {initiative: 1, stun: 20, attack: 20}
- orders: {Gaunt: nerve strike Thug, Thug: defend}
  rolls:
    Gaunt: {attack: 5}
    Thug: {defense: 10, stun: 5}
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {initiative: 7, attack: 20}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 10}
- {event: roll, round: 2, who: Thug, purpose: defense, target: 1}
- {event: roll, round: 2, who: Thug, purpose: stun, target: 14}
- {event: roll, round: 3, who: Thug, purpose: initiative, total: 7}
- {event: roll, round: 3, who: Thug, purpose: attack, target: 10}
