# Five friends count as four, so a called shot is at 4 + 4 - 4.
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
- name: Bo
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {}
- name: Cy
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {}
- name: Di
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {}
- name: Ed
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {}
- name: Flo
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {}
rounds:
- orders:
    Mei: attack Thug with called
    Thug: wait
    Bo: feint Thug
    Cy: feint Thug
    Di: feint Thug
    Ed: feint Thug
    Flo: feint Thug
  rolls:
    Mei: {initiative: 6, attack: [2, 2, 1, 1, 1, 1]}
    Thug: {initiative: 1}
    Bo: {initiative: 1, attack: [2, 2]}
    Cy: {initiative: 1, attack: [2, 2]}
    Di: {initiative: 1, attack: [2, 2]}
    Ed: {initiative: 1, attack: [2, 2]}
    Flo: {initiative: 1, attack: [2, 2]}
expect:
- {event: roll, who: Mei, purpose: attack, target: 4}
