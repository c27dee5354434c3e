# Initiative is 6 - 1. The thug passes on Strength 7 x 2, and is none the slower.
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
- orders: {Gaunt: nerve strike Thug, Thug: wait}
  rolls:
    Gaunt: {initiative: 6, attack: 13}
    Thug: {stun: 14}
- orders: {Thug: wait}
  rolls:
    Thug: {initiative: 7}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: initiative, total: 5}
- {event: roll, round: 1, who: Thug, purpose: stun, target: 14, success: true}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 7}
never:
- {event: roll, round: 1, who: Gaunt, purpose: damage}
