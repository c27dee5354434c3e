# Spike keeps the gun, but it is pointing the wrong way when his turn comes.
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: handgun
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Mei: knock away Spike, Spike: shoot Mei}
  rolls:
    Mei: {initiative: 9, attack: 5}
    Spike: {initiative: 1, grip: 10}
expect:
- {event: kept-hold, who: Spike}
- {event: foiled, who: Spike}
- {event: fighter, who: Spike, wields: [handgun]}
never:
- {event: attack, who: Spike}
