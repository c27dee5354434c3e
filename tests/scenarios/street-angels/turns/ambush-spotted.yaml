# Notice passes by 2 and Stealth by 1. It is an ordinary blow, 10 - 1 for the guard, and Gaunt
# strikes too.
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: capable, stealth: capable}
  conditions: [hidden]
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: ambush Gaunt, Gaunt: attack Spike}
  rolls:
    Spike: {stealth: 9, attack: 20}
    Gaunt: {notice: 3, attack: 20}
expect:
- {event: spotted, who: Spike, against: Gaunt}
- {event: roll, who: Spike, purpose: attack, target: 9}
- {event: attack, who: Gaunt}
never:
- {event: condition, who: Gaunt, condition: surprised}
