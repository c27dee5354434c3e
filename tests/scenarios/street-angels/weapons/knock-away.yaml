# It is 15 - 4 - 1 for the empty hand, and does the least damage. Spike fails 5 x 2, and drops the
# knife.
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: knife
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Mei: knock away Spike}
  rolls:
    Mei: {attack: 10}
    Spike: {grip: 11}
expect:
- {event: roll, who: Mei, purpose: attack, target: 10}
- {event: damage, who: Spike, amount: 1}
- {event: roll, who: Spike, purpose: grip, target: 10}
- {event: dropped, who: Spike, thing: knife}
