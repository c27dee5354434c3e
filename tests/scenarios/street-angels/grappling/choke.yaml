# Frazier's choke takes 2 off his Initiative (8 - 2 = 6) and off his rating (14 - 2 = 12). The
# thug's way out is his Brawling less 5: 11 - 5 = 6.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 4}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: choke Thug, Thug: wait}
  rolls:
    Frazier: {initiative: 8, attack: 7}
    Thug: {initiative: 1}
- orders: {Frazier: wait, Thug: escape}
  rolls:
    Frazier: {initiative: 1}
    Thug: {initiative: 6, escape: 9}
expect:
- {event: roll, round: 1, who: Frazier, purpose: initiative, total: 6}
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 12}
- {event: roll, round: 2, who: Thug, purpose: escape, target: 6, success: false}
- event: fighter
  who: Thug
  conditions: [choked]
