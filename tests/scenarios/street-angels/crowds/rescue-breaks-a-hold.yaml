# Spike has Alex in a choke, and must let go.
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: choke Alex}
  rolls:
    Spike: {attack: 5}
- orders: {Mei: rescue Alex, Spike: wait}
  rolls:
    Mei: {rescue: 3}
    Spike: {rescue: 15}
expect:
- {event: held, round: 1, who: Alex}
- {event: released, round: 2, who: Spike, against: Alex}
never:
- {event: fighter, who: Alex, conditions: [choked]}
