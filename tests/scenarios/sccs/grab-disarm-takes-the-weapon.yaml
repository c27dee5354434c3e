# At 5 + 1, net 4 pays 2 and 2, and keeps the knife.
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
- orders: {Mei: grab Thug with disarm, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [6, 6, 6, 6, 1, 1]}
    Thug: {initiative: 1}
expect:
- {event: attack, who: Mei, paid: {grab: 2, disarm: 2}}
- {event: fighter, who: Mei, wields: [knife]}
