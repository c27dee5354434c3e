# With a foot stuck fast Mei fights at 15 - 3, and cannot leave.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [immobile]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: disengage}
expect:
- {event: roll, who: Mei, purpose: attack, target: 12}
- {event: refused, round: 2, who: Mei}
