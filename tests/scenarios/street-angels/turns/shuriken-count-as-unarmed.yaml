# Stars are too small to fence with, so the knife has 5 + 1 on Initiative and 10 + 1 to hit.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: shuriken
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knife: capable}
  wields: knife
rounds:
- orders: {Spike: attack Alex}
  rolls:
    Spike: {initiative: 5, attack: 20}
expect:
- {event: roll, who: Spike, purpose: initiative, total: 6}
- {event: roll, who: Spike, purpose: attack, target: 11}
