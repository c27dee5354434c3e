# The thug's margin is 8 and Frazier's 4. That frees him, and is one short of a reversal.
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
    Frazier: {hold: 14}
    Thug: {escape: 6}
expect:
- {event: escaped, round: 2, who: Thug}
never:
- {event: fighter, who: Thug, conditions: [locked]}
- {event: fighter, who: Frazier, conditions: [locked]}
