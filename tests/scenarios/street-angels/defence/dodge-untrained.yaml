# Anyone can dodge, on bare Coordination.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: defend, Thug: attack Chad}
  rolls:
    Chad: {defense: 2}
    Thug: {attack: 11}
expect:
- {event: roll, who: Chad, purpose: defense, target: 6}
- {event: attack, who: Thug, result: blocked}
