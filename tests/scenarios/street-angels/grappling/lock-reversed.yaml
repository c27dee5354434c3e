# The thug's margin is 9 and Frazier's 4. Winning by 5 turns the lock round.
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
    Thug: {escape: 5}
expect:
- {event: reversed, round: 2, who: Thug}
- {event: fighter, who: Frazier, conditions: [locked]}
never:
- {event: fighter, who: Thug, conditions: [locked]}
