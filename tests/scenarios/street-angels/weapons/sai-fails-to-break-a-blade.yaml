# Lin fails her Strength test, and Spike still has a whole sword.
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
    Lin: {attack: 5, break: 11}
expect:
- {event: kept-hold, who: Spike}
- {event: fighter, who: Spike, wields: [sword]}
never:
- {event: broke, who: Spike}
