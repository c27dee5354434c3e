# There is no blade to snap, so the club is dropped with no further test.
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
  wields: club
rounds:
- orders: {Lin: disarm Spike}
  rolls:
    Lin: {attack: 10}
expect:
- {event: dropped, who: Spike, thing: club}
never:
- {event: roll, who: Lin, purpose: break}
