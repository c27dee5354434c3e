# A Deadly cut fills the Physical track, and none of the Stun.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
  wields: knife
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
rounds:
- orders: {Mei: attack Thug, Thug: wait}
  rolls:
    Mei: {initiative: 6, attack: [3, 3, 3, 3, 1, 1]}
    Thug: {initiative: 1, body: [1, 1]}
expect:
- {event: damage, who: Thug, stun: 0, physical: 10}
- {event: unconscious, who: Thug}
