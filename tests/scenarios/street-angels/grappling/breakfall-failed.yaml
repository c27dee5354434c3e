# The judoka rolls 14 against 13, so he takes the Sweep's whole 3, and must test against stun.
fighters:
- name: Alex
  side: angels
  stats: {strength: 4, coordination: 8, health: 6, intellect: 5}
  skills: {martial arts: professional}
  style: soft
- name: Judoka
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
rounds:
- orders: {Alex: sweep Judoka, Judoka: wait}
  rolls:
    Alex: {attack: 5, damage: 11}
    Judoka: {breakfall: 14, stun: 5}
expect:
- {event: roll, round: 1, who: Judoka, purpose: breakfall, success: false}
- {event: damage, round: 1, who: Judoka, amount: 3}
- {event: roll, round: 1, who: Judoka, purpose: stun, target: 10}
