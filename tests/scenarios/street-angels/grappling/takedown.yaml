# A plain 14 puts both on the ground unhurt. The thug's next Initiative is 7 - 1.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: takedown Thug}
  rolls:
    Frazier: {attack: 14}
- orders: {Thug: wait}
  rolls:
    Thug: {initiative: 7}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 14}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 6}
- {event: fighter, who: Thug, hp: 26, conditions: [prone]}
- {event: fighter, who: Frazier, conditions: [prone]}
