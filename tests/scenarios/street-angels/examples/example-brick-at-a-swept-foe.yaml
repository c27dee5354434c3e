# Frazier sweeps with a brick in his hand, at 14 - 2 for the Sweep - 2 for the brick. With the thug
# down there is room to throw: 6 + 4 for Point Blank, where lying flat hides nobody. A 10 on Max 8
# is 4.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: soft
  wields: brick
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: sweep Thug, Thug: wrench Frazier}
  rolls:
    Frazier: {initiative: 9, attack: 5, damage: 2}
    Thug: {initiative: 1, stun: 2, attack: 20}
- orders: {Frazier: throw Thug, Thug: stand}
  rolls:
    Frazier: {initiative: 9, attack: 10, damage: 10}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 10}
- {event: roll, round: 2, who: Frazier, purpose: attack, target: 10}
- {event: damage, round: 2, who: Thug, amount: 4}
- {event: fighter, who: Frazier, wields: []}
