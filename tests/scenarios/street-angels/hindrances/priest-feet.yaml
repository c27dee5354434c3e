# Mei needs 7 + 4. She fails and fights at 15 - 2, then passes and has her full 15.
room: {poor footing: true}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, priest feet: capable}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug}
  rolls:
    Mei: {footing: 12, attack: 20}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {footing: 11, attack: 20}
expect:
- {event: roll, round: 1, who: Mei, purpose: footing, target: 11}
- {event: roll, round: 1, who: Mei, purpose: attack, target: 13}
- {event: steadied, round: 2, who: Mei}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 15}
