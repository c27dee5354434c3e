# Lin has learnt Disarm for the staff, and it does not carry over to a chain.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, staff package: professional}
  style: hard
  wields: chain
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: knife
rounds:
- orders: {Lin: disarm Spike}
expect:
- {event: refused, who: Lin}
