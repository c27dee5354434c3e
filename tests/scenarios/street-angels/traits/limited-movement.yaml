# One band takes Mei two rounds. She cannot kick, but punches at her full 15.
range: short
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [limited movement]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: close Thug}
- orders: {Mei: close Thug}
- orders: {Mei: simple kick Thug}
- orders: {Mei: simple strike Thug}
  rolls:
    Mei: {attack: 20}
expect:
- {event: lagged, round: 1, who: Mei}
- {event: reached, round: 2, who: Mei}
- {event: refused, round: 3, who: Mei}
- {event: roll, round: 4, who: Mei, purpose: attack, target: 15}
