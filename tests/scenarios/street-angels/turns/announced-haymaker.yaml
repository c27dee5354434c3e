# The wind-up gives the thug 4 + 6 on Initiative. The blow is 2 on the table, raised to half of Max
# 6, + 6 = 9.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  techniques: [haymaker]
rounds:
- orders:
    Thug: wait; next haymaker Mei
- orders: {Thug: haymaker Mei}
  rolls:
    Thug: {initiative: 4, attack: 5, damage: 5}
expect:
- {event: condition, round: 1, who: Thug, condition: winding_up}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 10}
- {event: damage, round: 2, who: Mei, amount: 9}
