# At 4 net successes the knife changes hands.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
  wields: knife
rounds:
- orders: {Mei: attack Thug with disarm, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [5, 5, 5, 5, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: took, who: Mei, thing: knife}
- {event: damage, who: Thug, track: stun}
- {event: fighter, who: Mei, wields: [knife]}
