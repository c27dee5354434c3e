# The thug fails by 1 (14 - 15) and Frazier by 2 (18 - 20). Only the margins count, so the thug is
# free.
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
- orders: {Frazier: lock Thug}
  rolls:
    Frazier: {attack: 5}
- orders: {Frazier: wait, Thug: escape}
  rolls:
    Frazier: {hold: 20}
    Thug: {escape: 15}
expect:
- {event: escaped, round: 2, who: Thug}
never:
- {event: fighter, who: Thug, conditions: [locked]}
