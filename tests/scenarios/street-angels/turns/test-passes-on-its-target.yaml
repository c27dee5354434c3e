# Gaunt's rating is Coordination 7 + 8 = 15. A roll of 15 hits and a roll of 16 does not.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: attack Thug}
  rolls:
    Gaunt: {attack: 15, damage: 11}
- orders: {Gaunt: attack Thug}
  rolls:
    Gaunt: {attack: 16}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 15, success: true}
- {event: roll, round: 2, who: Gaunt, purpose: attack, target: 15, success: false}
- {event: fighter, who: Thug, hp: 21}
