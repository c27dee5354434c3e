# Chad's club defends at 14 - 4 + 1.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stick: professional}
  wields: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: defend offhand, Thug: attack Chad}
  rolls:
    Thug: {attack: 20}
expect:
- {event: roll, who: Chad, purpose: defense, target: 11}
