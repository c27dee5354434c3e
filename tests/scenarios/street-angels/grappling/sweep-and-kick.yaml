# Alex sweeps on 16 - 2 = 14 for 3, then kicks the fallen thug on 16 + 2 = 18 for 4. Being hit
# first takes 1 off his Coordination, so he needs (5 - 1) x 2 = 8 to rise.
fighters:
- name: Alex
  side: angels
  stats: {strength: 4, coordination: 8, health: 6, intellect: 6}
  skills: {martial arts: professional}
  style: soft
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Alex: sweep Thug, Thug: wait}
  rolls:
    Alex: {initiative: 6, attack: 8, damage: 11}
    Thug: {initiative: 1, stun: 5}
- orders: {Alex: simple kick Thug, Thug: stand}
  rolls:
    Alex: {initiative: 9, attack: 10, damage: 11}
    Thug: {initiative: 2, stand: 9}
expect:
- {event: roll, round: 1, who: Alex, purpose: attack, target: 14}
- {event: damage, round: 1, who: Thug, amount: 3}
- {event: roll, round: 1, who: Thug, purpose: stun, target: 10}
- {event: roll, round: 2, who: Alex, purpose: attack, target: 18}
- {event: roll, round: 2, who: Thug, purpose: stand, target: 8, success: false}
- event: fighter
  who: Thug
  hp: 19
  conditions: [prone]
