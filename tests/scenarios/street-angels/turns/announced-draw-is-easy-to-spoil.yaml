# A knife that is still coming out can be knocked away at the full 15, with no test to keep it.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  carries: knife
rounds:
- orders:
    Thug: wait; next wield knife
- orders: {Mei: knock away Thug, Thug: wield knife}
  rolls:
    Mei: {initiative: 9, attack: 15}
    Thug: {initiative: 1}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 15}
- {event: dropped, round: 2, who: Thug, thing: knife}
- {event: fighter, who: Thug, wields: [], carries: []}
never:
- {event: roll, who: Thug, purpose: grip}
