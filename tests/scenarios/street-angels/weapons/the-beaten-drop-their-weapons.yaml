# Spike is knocked out, and Mei takes his knife.
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  hp: 2
  wields: knife
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Mei: attack Spike}
  rolls:
    Mei: {attack: 5, damage: 11}
- orders: {Mei: wield knife}
expect:
- {event: dropped, round: 1, who: Spike, thing: knife}
- {event: fighter, who: Mei, wields: [knife]}
