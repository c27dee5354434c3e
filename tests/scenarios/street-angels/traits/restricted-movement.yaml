# Without her feet Mei punches at 15 - 3, and cannot kick.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [restricted movement]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: simple strike Thug}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: simple kick Thug}
expect:
- {event: roll, who: Mei, purpose: attack, target: 12}
- {event: refused, round: 2, who: Mei}
