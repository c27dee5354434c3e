# The off hand takes Gaunt from 15 to 11, and his defence from 17 to 13. The thug's Familiar 8
# falls only to his bare Strength of 7, less 1 for Gaunt's guard.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: familiar}
rounds:
- orders: {Gaunt: attack Thug offhand}
  rolls:
    Gaunt: {attack: 20}
- orders: {Gaunt: defend offhand, Thug: attack Gaunt offhand}
  rolls:
    Gaunt: {defense: 5}
    Thug: {attack: 20}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 11}
- {event: roll, round: 2, who: Gaunt, purpose: defense, target: 13}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 6}
