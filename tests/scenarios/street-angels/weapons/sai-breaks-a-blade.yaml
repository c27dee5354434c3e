# It is 5 - 2 and 14 - 4, and then Lin's Strength, 5 x 2. What is left of the sword is Max 9, where
# a 10 does 5.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, sai: professional}
  style: hard
  wields: sai
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: sword
rounds:
- orders: {Lin: break Spike}
  rolls:
    Lin: {initiative: 5, attack: 10, break: 10}
- orders: {Spike: attack Lin}
  rolls:
    Spike: {attack: 2, damage: 10}
expect:
- {event: roll, round: 1, who: Lin, purpose: initiative, total: 3}
- {event: roll, who: Lin, purpose: attack, target: 10}
- {event: roll, who: Lin, purpose: break, target: 10}
- {event: broke, who: Spike, thing: sword}
- {event: damage, who: Lin, amount: 5, max: 9}
