# The blow does just 1. The thug fails on Strength (7 x 2 = 14), so in round 2 his Initiative is 7
# - 3 = 4 and he needs 11 - 4 - 1 for Gaunt's guard = 6.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 6}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: nerve strike Thug, Thug: wait}
  rolls:
    Gaunt: {initiative: 9, attack: 9}
    Thug: {initiative: 1, stun: 15}
- orders: {Gaunt: wait, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 1}
    Thug: {initiative: 7, attack: 19}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 13}
- {event: roll, round: 1, who: Thug, purpose: stun, target: 14, success: false}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 4}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 6}
- {event: fighter, who: Thug, hp: 25}
