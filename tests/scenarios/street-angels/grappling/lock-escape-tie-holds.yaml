# Both do best on Strength: the thug has 14, and Frazier 16 + 2 for holding. Margins of 4 each
# change nothing.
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
    Thug: {escape: 10}
expect:
- {event: roll, round: 2, who: Thug, purpose: escape, target: 14}
- {event: roll, round: 2, who: Frazier, purpose: hold, target: 18}
- {event: fighter, who: Thug, conditions: [locked]}
