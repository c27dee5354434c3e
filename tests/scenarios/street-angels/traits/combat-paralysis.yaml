# Mei fails 5 x 2 - 5 and freezes. She shakes it off at the end of the next round, and then fights.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [combat paralysis]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug}
  rolls:
    Mei: {nerve: 6}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {nerve: 5}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
expect:
- {event: roll, round: 1, who: Mei, purpose: nerve, target: 5}
- {event: condition, round: 1, who: Mei, condition: frozen}
- {event: refused, round: 2, who: Mei}
- {event: recovered, round: 2, who: Mei}
- {event: attack, round: 3, who: Mei}
never:
- {event: attack, round: 1, who: Mei}
