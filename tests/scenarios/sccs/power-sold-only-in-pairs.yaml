# An odd point buys nothing, and Strength 4 cannot give up all 4.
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
- orders: {Mei: attack Thug with power -1, Thug: wait}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug with power -4, Thug: wait}
  rolls:
    Mei: {initiative: 6}
    Thug: {initiative: 1}
expect:
- {event: refused, round: 1, who: Mei}
- {event: refused, round: 2, who: Mei}
