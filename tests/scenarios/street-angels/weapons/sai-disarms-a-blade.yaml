# Breaking is in place of a Disarm, so the plain one remains: 14 - 4, and no test of Strength.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, sai: professional}
  style: hard
  wields: sai
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  wields: knife
rounds:
- orders: {Lin: disarm Thug}
  rolls:
    Lin: {initiative: 5, attack: 10}
expect:
- {event: roll, who: Lin, purpose: initiative, total: 3}
- {event: roll, who: Lin, purpose: attack, target: 10}
- {event: dropped, who: Thug, thing: knife}
never:
- {event: roll, purpose: break}
