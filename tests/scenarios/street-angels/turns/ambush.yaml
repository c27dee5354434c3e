# Stealth 10 passes by 5 and Notice 5 fails. The free blow is 10 + 4, with no guard against it, and
# its damage roll 7 + 4 does 4. Gaunt loses his attack, and then has 6 - 2 on Initiative.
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
    Spike: {initiative: 1, stealth: 5, attack: 14, damage: 7}
    Gaunt: {initiative: 10, notice: 9}
- rolls:
    Gaunt: {initiative: 6}
expect:
- {event: roll, who: Spike, purpose: stealth, target: 10}
- {event: roll, who: Gaunt, purpose: notice, target: 5}
- {event: ambushed, who: Gaunt, against: Spike}
- {event: roll, who: Spike, purpose: attack, target: 14}
- {event: damage, who: Gaunt, amount: 4}
- {event: roll, round: 2, who: Gaunt, purpose: initiative, total: 4}
never:
- {event: attack, who: Gaunt}
