# It is 15 - 2 - 1 for the empty hand. Spike has no test, takes no damage, and Mei keeps the knife.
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
- orders: {Mei: wrest Spike}
  rolls:
    Mei: {attack: 12}
expect:
- {event: roll, who: Mei, purpose: attack, target: 12}
- {event: seized, who: Spike, against: Mei, thing: knife}
- {event: fighter, who: Mei, carries: [knife]}
- {event: fighter, who: Spike, hp: 20, wields: []}
