# Thug has no weapon to take, and no Reach to get inside. A retreat cannot also grab.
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
rounds:
- orders: {Mei: attack Thug with disarm, Thug: wait}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug with get inside, Thug: wait}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
- orders: {Mei: "block with retreat, block and grab", Thug: wait}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
expect:
- {event: refused, round: 1, who: Mei}
- {event: refused, round: 2, who: Mei}
- {event: refused, round: 3, who: Mei}
