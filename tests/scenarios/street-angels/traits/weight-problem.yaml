# Chad has 6 - 1 on Initiative, and dodges at 10 - 1.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {dodge: capable}
  traits: [weight problem]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: defend, Thug: attack Chad}
  rolls:
    Chad: {initiative: 6}
    Thug: {attack: 20}
expect:
- {event: roll, who: Chad, purpose: initiative, total: 5}
- {event: roll, who: Chad, purpose: defense, target: 9}
