# A strong sweeper still rolls on Max 4, with nothing for her level. The thug fails on
# Coordination 5 x 2, and is stunned.
fighters:
- name: Alex
  side: angels
  stats: {strength: 10, coordination: 8, health: 6, intellect: 5}
  skills: {martial arts: professional}
  style: soft
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Alex: sweep Thug, Thug: wait}
  rolls:
    Alex: {attack: 14, damage: 20}
    Thug: {stun: 11}
expect:
- {event: damage, round: 1, who: Thug, amount: 4}
- {event: roll, round: 1, who: Thug, purpose: stun, target: 10, success: false}
- {event: fighter, who: Thug, conditions: [prone, stunned]}
